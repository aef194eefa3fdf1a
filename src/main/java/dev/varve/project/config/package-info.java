/** Reads dbt_project.yml and profiles.yml, for the root project and its installed packages. */
package dev.varve.project.config;
