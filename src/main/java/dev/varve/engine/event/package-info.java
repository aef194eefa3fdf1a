/** What a command reports, as types with dbt's names and codes, and the text and JSON lines that they become. */
package dev.varve.engine.event;
