/** The commands and checks that compare a project's contracts with an earlier release, or publish them. */
package dev.varve.engine.release;
