package dev.varve.identity.resolver.graph;

import org.jspecify.annotations.Nullable;

/** A value's tie to an identity, and so to whichever identity absorbs that one. A value's links form a list. */
public final class Link {
    final Value value;
    final Identity identity;
    final @Nullable Link next;
    Tie tie = Tie.DROPPED;

    Link(Value value, Identity identity, @Nullable Link next) {
        this.value = value;
        this.identity = identity;
        this.next = next;
    }

    public IdentifierType type() {
        return value.type;
    }

    public String text() {
        return value.text();
    }

    /** The day, from the epoch, on which the value was last loaded. */
    public int lastSeen() {
        return value.lastSeen;
    }

    public Identity identity() {
        return identity;
    }

    public Tie tie() {
        return tie;
    }
}
