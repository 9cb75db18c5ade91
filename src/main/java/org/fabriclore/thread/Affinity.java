package org.fabriclore.thread;

import java.util.function.LongConsumer;

/**
 * Look-up keys, made of a copy's ids and subject, that find the stored mail with which it could share a thread.
 *
 * <p>With them, new mail is threaded without reading the whole archive. Two copies can affect each other only where
 * one {@linkplain #wants wants} a key that the other {@linkplain #offers offers}. A collision of keys costs a little
 * work and changes no result.
 */
public final class Affinity {

    private static final int ID = 1;
    private static final int TOPIC = 2;
    private static final int ORPHAN = 3;
    private static final int MOMENT = 4;

    private Affinity() {}

    public static void offers(Envelope copy, LongConsumer keys) {
        keys(copy, TOPIC, ORPHAN, keys);
    }

    public static void wants(Envelope copy, LongConsumer keys) {
        keys(copy, ORPHAN, TOPIC, keys);
    }

    /** A key that {@linkplain Envelope#isTwinOf twins} share. No copy wants it, so it joins no threads. */
    public static long ofTwins(Envelope copy) {
        return hash(MOMENT, copy.date() + copy.topic());
    }

    private static void keys(Envelope copy, int always, int ifOrphan, LongConsumer keys) {
        keys.accept(hash(ID, GmaneIds.stem(copy.messageId())));
        copy.references().forEach(id -> keys.accept(hash(ID, GmaneIds.stem(id))));
        copy.ownPosition().ifPresent(name -> keys.accept(hash(ID, name)));
        copy.positionsAbove().forEach(name -> keys.accept(hash(ID, name)));
        keys.accept(hash(always, copy.listAndTopic()));
        if (copy.orphan()) {
            keys.accept(hash(ifOrphan, copy.listAndTopic()));
        }
    }

    private static long hash(int kind, String text) {
        long hash = kind;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x9e3779b97f4a7c15L + kind;
        }
        return hash;
    }
}
