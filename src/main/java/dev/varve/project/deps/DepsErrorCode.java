package dev.varve.project.deps;

import dev.varve.diagnostic.ErrorCode;

/** Faults and warnings of {@code deps}. */
public enum DepsErrorCode implements ErrorCode {
    PACKAGES_FILE_INVALID,
    VERSION_INVALID,
    PACKAGE_NOT_FOUND,
    PACKAGE_VERSION_NOT_FOUND,
    /** Two requests for one package that no version meets together. */
    PACKAGE_CONFLICT,
    /** Two packages, or a package and the root, whose projects have one name. */
    PACKAGE_DUPLICATE_NAME,
    /** What was fetched is not a dbt project. */
    PACKAGE_INVALID,
    PACKAGE_DOWNLOAD_FAILED,
    PACKAGE_GIT_FAILED,
    PACKAGE_ARCHIVE_UNSAFE,
    PACKAGE_INSTALL_PATH_UNSAFE,
    PACKAGE_UNPINNED,
    PACKAGE_MOVED,
    PACKAGE_SECRET_IN_ADDRESS;

    @Override
    public Category category() {
        return Category.PROJECT;
    }
}
