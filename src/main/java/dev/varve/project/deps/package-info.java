/** Resolves, locks and installs a project's packages from the hub, git, tarballs and local folders. */
package dev.varve.project.deps;
