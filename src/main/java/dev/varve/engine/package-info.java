/** Runs a project: dbt's context for templates, materializations, the scheduler, events, artifacts and each command's work. */
@Internal
package dev.varve.engine;

import dev.varve.Internal;
