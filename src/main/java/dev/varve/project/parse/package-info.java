/** Reads a project's files and builds its resources as dbt does: configs, names, properties, tests and references. */
@Internal
package dev.varve.project.parse;

import dev.varve.Internal;
