/** Python's datetime and pytz modules, over plain java.time values. */
package dev.varve.jinja.python.time;
