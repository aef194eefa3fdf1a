package dev.varve.identity.state;

import dev.varve.warehouse.Expressions;

/**
 * A sighting's time, {@code event_id} and {@code app_id} as one text that sorts as the three would, so that plain {@code
 * min} and {@code max} find the first and the last. The package's macros take it apart again.
 *
 * <p>The character 1 parts the fields. Within them it is written as 2 2, and the character 2 as 2 3. An app's name comes
 * after a plus sign, which tells an empty name from none.
 */
final class SightingKey {
    private SightingKey() {}

    static String of(Expressions sql, String time, String eventId, String appId) {
        return sql.text("concat_ws(chr(1), %s, %s, coalesce('+' || %s, ''))"
                .formatted(sql.text(time), escaped(eventId), escaped(appId)));
    }

    static String eventId(String key) {
        return key.split("\1", -1)[1].replace("\2\2", "\1").replace("\2\3", "\2");
    }

    /** Looking for the characters is much cheaper than replacing none. */
    private static String escaped(String text) {
        return """
                case when position(chr(1) in %1$s) + position(chr(2) in %1$s) = 0 then %1$s
                else replace(replace(%1$s, chr(2), chr(2) || chr(3)), chr(1), chr(2) || chr(2)) end""".formatted(text);
    }
}
