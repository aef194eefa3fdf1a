/** The demo: a small bundled project, and a tour that replays some days of its life. */
@Internal
package dev.varve.engine.demo;

import dev.varve.Internal;
