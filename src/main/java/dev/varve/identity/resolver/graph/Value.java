package dev.varve.identity.resolver.graph;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One value of one type, with every identity that it has met.
 *
 * <p>A row joins all the holders of its values but those with another unique value. So a value has either one holder,
 * or several that each have a unique value and can never merge. Two of them are enough to decide any row, which keeps
 * a device that thousands of people share as cheap as any other.
 */
final class Value {
    private static final int LONGEST_WALK = 8;

    final IdentifierType type;
    int lastSeen;

    private final byte[] page;
    private final int start;
    private final int end;
    private @Nullable Link links;
    private @Nullable Identity holder;
    private @Nullable Crowd crowd;

    /** What only a value that several people use needs. */
    private static final class Crowd {
        private @Nullable Identity rival;
        private @Nullable Identity anonymous;
        /** By the identity that was active when the link was made. A miss after a merge only costs a second link. */
        private @Nullable Map<Identity, Link> index;
    }

    Value(IdentifierType type, byte[] page, int start, int end, int lastSeen) {
        this.type = type;
        this.page = page;
        this.start = start;
        this.end = end;
        this.lastSeen = lastSeen;
    }

    String text() {
        return new String(page, start, end - start, StandardCharsets.UTF_8);
    }

    boolean is(byte[] text) {
        return Arrays.equals(page, start, end, text, 0, text.length);
    }

    @Nullable
    Link links() {
        return links;
    }

    /** An active identity that holds this value. */
    @Nullable
    Identity holder() {
        if ((holder != null && holder.isErased()) || (crowd != null && crowd.rival != null && crowd.rival.isErased())) {
            findHolders();
        }
        return holder == null ? null : holder.active();
    }

    /** Whether there is a holder besides the one that {@link #holder} has just given. */
    boolean isShared() {
        return crowd != null && crowd.rival != null;
    }

    /** The identity that is kept for rows on which this value is contested. */
    @Nullable
    Identity anonymous() {
        return crowd == null || crowd.anonymous == null || crowd.anonymous.isErased() ? null : crowd.anonymous;
    }

    /** Lets go of every identity if the value has outlived its time on this day. */
    void expireBy(int day) {
        if (day - lastSeen <= type.ttlDays()) {
            return;
        }
        for (Link link = links; link != null; link = link.next) {
            link.tie = link.tie == Tie.DROPPED ? Tie.DROPPED : Tie.SHOWN;
        }
        holder = null;
        if (crowd != null) {
            crowd.rival = null;
            crowd.anonymous = null;
        }
    }

    /** Ties this value to an active identity at least as closely as given. */
    void tie(Identity identity, Tie tie) {
        Link link = linkTo(identity);
        if (link.tie.compareTo(tie) >= 0) {
            return;
        }
        link.tie = tie;
        if (tie == Tie.HELD) {
            noteHolder(identity);
            identity.hold(link);
        } else if (tie == Tie.KEPT) {
            crowd().anonymous = identity;
        }
    }

    private Link linkTo(Identity identity) {
        Map<Identity, Link> index = crowd == null ? null : crowd.index;
        if (index != null) {
            return index.computeIfAbsent(identity, this::addLink);
        }
        int walked = 0;
        for (Link link = links; link != null; link = link.next) {
            if (link.identity.active() == identity) {
                return link;
            }
            walked++;
        }
        Link added = addLink(identity);
        if (walked == LONGEST_WALK) {
            index = new HashMap<>();
            for (Link link = added; link != null; link = link.next) {
                index.putIfAbsent(link.identity.active(), link);
            }
            crowd().index = index;
        }
        return added;
    }

    private Link addLink(Identity identity) {
        if (links != null) {
            links.identity.joinGroupOf(identity);
        }
        links = new Link(this, identity, links);
        return links;
    }

    private void noteHolder(Identity identity) {
        if (holder == null) {
            holder = identity;
        } else if (holder.active() != identity && !isShared()) {
            crowd().rival = identity;
        }
    }

    private void findHolders() {
        holder = null;
        if (crowd != null) {
            crowd.rival = null;
        }
        for (Link link = links; link != null && !isShared(); link = link.next) {
            if (link.tie == Tie.HELD && !link.identity.isErased()) {
                noteHolder(link.identity.active());
            }
        }
    }

    private Crowd crowd() {
        if (crowd == null) {
            crowd = new Crowd();
        }
        return crowd;
    }
}
