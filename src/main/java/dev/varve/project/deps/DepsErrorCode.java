package dev.varve.project.deps;

import dev.varve.diagnostic.ErrorCode;

/** Faults and warnings of {@code deps}. */
public enum DepsErrorCode implements ErrorCode {
    /** {@code packages.yml}, {@code dependencies.yml} or the lock file is malformed. */
    PACKAGES_FILE_INVALID,
    /** Text that should be a version or a range of versions is not. */
    VERSION_INVALID,
    /** There is no such package. */
    PACKAGE_NOT_FOUND,
    /** The package has no release in the range that was asked for. */
    PACKAGE_VERSION_NOT_FOUND,
    /** Two requests for one package that no version meets together. */
    PACKAGE_CONFLICT,
    /** Two packages, or a package and the root, whose projects have one name. */
    PACKAGE_DUPLICATE_NAME,
    /** What was fetched is not a dbt project. */
    PACKAGE_INVALID,
    /** The hub or an archive could not be fetched. */
    PACKAGE_DOWNLOAD_FAILED,
    /** git could not fetch the package. */
    PACKAGE_GIT_FAILED,
    /** A package's archive could write outside its folder. */
    PACKAGE_ARCHIVE_UNSAFE,
    /** Installing would empty a folder that holds more than packages. */
    PACKAGE_INSTALL_PATH_UNSAFE,
    /** A warning: a git package follows a branch, which moves. */
    PACKAGE_UNPINNED,
    /** A warning: the hub lists the package under a new name. */
    PACKAGE_MOVED,
    /** A warning: a package's address spells out a secret, which the lock file leaves out. */
    PACKAGE_SECRET_IN_ADDRESS;

    @Override
    public Category category() {
        return Category.PROJECT;
    }
}
