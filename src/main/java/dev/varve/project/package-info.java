/** Turns a project's files into an immutable manifest, without opening a database. */
@Internal
package dev.varve.project;

import dev.varve.Internal;
