/** The demo: a small bundled project, and a tour that replays some days of its life. */
package dev.varve.engine.demo;
