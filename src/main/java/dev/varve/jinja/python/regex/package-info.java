/** Python's re module, over java.util.regex. */
package dev.varve.jinja.python.regex;
