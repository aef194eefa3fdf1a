/** What a command reports, as types with dbt's names and codes, and the text and JSON lines that they become. */
@Internal
package dev.varve.engine.event;

import dev.varve.Internal;
