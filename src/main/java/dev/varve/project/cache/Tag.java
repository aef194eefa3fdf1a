package dev.varve.project.cache;

/** What kind of plain value follows. The file holds the ordinals. */
enum Tag {
    NULL,
    FALSE,
    TRUE,
    TEXT,
    LONG,
    DOUBLE,
    BIG_INTEGER,
    DECIMAL,
    DATE,
    DATE_TIME,
    OFFSET_DATE_TIME,
    LIST,
    MAP,
    YAML_MAP,
    /** A list or a map that was written before. */
    EARLIER
}
