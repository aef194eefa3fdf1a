/** Resolves, locks and installs a project's packages from the hub, git, tarballs and local folders. */
@Internal
package dev.varve.project.deps;

import dev.varve.Internal;
