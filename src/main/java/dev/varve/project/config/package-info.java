/** Reads dbt_project.yml and profiles.yml, for the root project and its installed packages. */
@Internal
package dev.varve.project.config;

import dev.varve.Internal;
