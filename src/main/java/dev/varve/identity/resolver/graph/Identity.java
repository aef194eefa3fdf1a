package dev.varve.identity.resolver.graph;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One id. It is a member of two sets, each a tree that flattens as it is walked: its <em>cluster</em>, the ids that
 * have merged, and its <em>group</em>, all the ids that ever met through a value, merged or not. What happens in one
 * group has no bearing on another, so a group is the unit that is loaded and replayed. Times count microseconds.
 */
public final class Identity {
    private final long number;
    private final String id;
    private final long createdAt;
    private Identity survivor = this;
    private Identity leader = this;
    private long lastLoad;
    private @Nullable Absorption absorption;

    // The rest describes a whole cluster, on its active identity.
    private @Nullable Value unique;
    private @Nullable List<Link> limited;
    private List<Absorption> latest = List.of();
    private @Nullable String erasedBy;

    Identity(long number, String id, long createdAt, long lastLoad) {
        this.number = number;
        this.id = id;
        this.createdAt = createdAt;
        this.lastLoad = lastLoad;
    }

    /** What stands for the identity in stored state. It is never used again. */
    public long number() {
        return number;
    }

    public String id() {
        return id;
    }

    public long createdAt() {
        return createdAt;
    }

    /** How it lost its independence, if it has. */
    public @Nullable Absorption absorption() {
        return absorption;
    }

    /** The request that erased its cluster, if one has. */
    public @Nullable String erasedBy() {
        return active().erasedBy;
    }

    public Identity active() {
        Identity at = this;
        while (at.survivor != at) {
            at.survivor = at.survivor.survivor;
            at = at.survivor;
        }
        return at;
    }

    /** The identity that stands for the group. */
    public Identity group() {
        Identity at = this;
        while (at.leader != at) {
            at.leader = at.leader.leader;
            at = at.leader;
        }
        return at;
    }

    /** The {@code load_tstamp} of the group's last row. */
    public long lastLoad() {
        return group().lastLoad;
    }

    void noteLoad(long load) {
        group().lastLoad = load;
    }

    void joinGroupOf(Identity other) {
        Identity mine = group();
        Identity theirs = other.group();
        Identity first = mine.number <= theirs.number ? mine : theirs;
        first.lastLoad = Math.max(mine.lastLoad, theirs.lastLoad);
        mine.leader = first;
        theirs.leader = first;
    }

    boolean isErased() {
        return erasedBy() != null;
    }

    void erase(String request) {
        if (!isErased()) {
            active().erasedBy = request;
        }
    }

    boolean isOlderThan(Identity other) {
        return createdAt != other.createdAt ? createdAt < other.createdAt : id.compareTo(other.id) < 0;
    }

    @Nullable
    Value unique() {
        return unique;
    }

    void hold(Link link) {
        if (link.value.type.unique()) {
            unique = link.value;
        } else if (link.value.type.limit() != IdentifierType.UNBOUNDED) {
            limited().add(link);
        }
    }

    /** The links by which the cluster holds values of limited types on this day. A value may come twice. */
    List<Link> limitedOn(int day) {
        if (limited == null) {
            return List.of();
        }
        limited.forEach(link -> link.value.expireBy(day));
        limited.removeIf(link -> link.tie != Tie.HELD);
        return limited;
    }

    private List<Link> limited() {
        if (limited == null) {
            limited = new ArrayList<>(2);
        }
        return limited;
    }

    /** The descendants that the cluster's next merge event may list again. */
    List<Absorption> latest() {
        return latest;
    }

    void setLatest(List<Absorption> descendants) {
        latest = descendants;
    }

    void absorb(Absorption merged) {
        Identity other = merged.identity();
        other.absorption = merged;
        other.survivor = this;
        joinGroupOf(other);
        if (other.unique != null) {
            unique = other.unique;
        }
        if (other.limited != null) {
            limited().addAll(other.limited);
        }
        other.limited = null;
        other.latest = List.of();
    }
}
