/**
 * A Jinja interpreter with Python's value rules. Templates see plain values and {@link dev.varve.jinja.HostObject}s,
 * and have no way to reach any other Java object.
 */
@Internal
package dev.varve.jinja;

import dev.varve.Internal;
