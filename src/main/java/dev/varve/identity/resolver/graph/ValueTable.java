package dev.varve.identity.resolver.graph;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values of one type, by their text. There are millions, so their bytes share large pages and the table is an array
 * of numbers. A {@code HashMap} of strings would give the collector three more objects for each.
 */
final class ValueTable {
    private static final int PAGE_BYTES = 1 << 16;

    private final IdentifierType type;
    private final List<Value> values = new ArrayList<>();

    /** In each taken slot, a hash above a position in {@code values} that counts from 1. At most half are taken. */
    private long[] slots = new long[16];

    private byte[] page = {};
    private int pageUsed;

    ValueTable(IdentifierType type) {
        this.type = type;
    }

    IdentifierType type() {
        return type;
    }

    List<Value> all() {
        return values;
    }

    @Nullable
    Value get(String text) {
        return at(slotOf(text.getBytes(StandardCharsets.UTF_8), hash(text)));
    }

    /** Adds the value if it is new. Null where the text is no identifier. */
    @Nullable
    Value find(String text, int day) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        int hash = hash(text);
        int slot = slotOf(bytes, hash);
        if (slots[slot] != 0 || type.ignores(text)) {
            return at(slot);
        }
        Value value = store(bytes, day);
        slots[slot] = (long) hash << 32 | values.size();
        if (values.size() > slots.length / 2) {
            grow();
        }
        return value;
    }

    private @Nullable Value at(int slot) {
        return slots[slot] == 0 ? null : values.get((int) slots[slot] - 1);
    }

    /** The value's slot, or the free one where it belongs. */
    private int slotOf(byte[] bytes, int hash) {
        int slot = hash & (slots.length - 1);
        while (slots[slot] != 0
                && !((int) (slots[slot] >> 32) == hash
                        && values.get((int) slots[slot] - 1).is(bytes))) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private Value store(byte[] bytes, int day) {
        if (bytes.length > page.length - pageUsed) {
            page = new byte[Math.max(PAGE_BYTES, bytes.length)];
            pageUsed = 0;
        }
        System.arraycopy(bytes, 0, page, pageUsed, bytes.length);
        Value value = new Value(type, page, pageUsed, pageUsed + bytes.length, day);
        pageUsed += bytes.length;
        values.add(value);
        return value;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[old.length * 2];
        for (long taken : old) {
            if (taken != 0) {
                int slot = (int) (taken >> 32) & (slots.length - 1);
                while (slots[slot] != 0) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                slots[slot] = taken;
            }
        }
    }

    /** Values that count up have neighbouring hash codes, which would pile up in the slots. */
    private static int hash(String text) {
        return (int) ((text.hashCode() * 0x9E3779B97F4A7C15L) >>> 32);
    }
}
