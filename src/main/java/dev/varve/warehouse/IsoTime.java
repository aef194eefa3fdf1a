package dev.varve.warehouse;

/** The texts that {@link Expressions#parseTime} takes, as patterns that mean the same in every warehouse. */
public final class IsoTime {
    private static final String DATE = "[0-9]{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01])";
    private static final String MINUTE = "(?:[01][0-9]|2[0-3]):[0-5][0-9]";

    /** The forms that a plain cast reads rightly: no offset, and no more digits than a timestamp keeps. */
    public static final String PLAIN_UTC = DATE + "(?:[T ]" + MINUTE + ":[0-5][0-9](?:[.][0-9]{1,6})?Z?)?";

    public static final String ANY = DATE + "(?:[Tt ]" + MINUTE
            + "(?::[0-5][0-9](?:[.][0-9]+)?)?(?:[Zz]|[+-](?:0[0-9]|1[0-5])(?::?[0-5][0-9])?)?)?";

    private IsoTime() {}
}
