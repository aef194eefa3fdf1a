/** The names that dbt gives every template, from a value in a YAML file to a model. */
package dev.varve.project.template;
