/** The names that dbt gives every template, from a value in a YAML file to a model. */
@Internal
package dev.varve.project.template;

import dev.varve.Internal;
