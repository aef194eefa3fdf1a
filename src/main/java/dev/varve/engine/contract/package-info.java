/** Applies the contracts of a project's nodes while they are built, and the commands that write and check them. */
@Internal
package dev.varve.engine.contract;

import dev.varve.Internal;
