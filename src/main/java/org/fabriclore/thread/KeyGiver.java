package org.fabriclore.thread;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.fabriclore.corpus.KeptKeys.KeptKey;
import org.fabriclore.mail.Digests;
import org.jspecify.annotations.Nullable;

/**
 * Names the mails that share a Message-ID. A mail keeps the key that it has had. Of the others, the oldest gets the id
 * where that is free, and the rest get a suffix after it.
 */
public final class KeyGiver {
    private static final int SUFFIX_DIGITS = 8;

    private final Map<String, List<KeptKey>> keptById = new HashMap<>();
    private final Map<String, List<KeptKey>> givenById = new TreeMap<>();
    private final Function<String, List<Envelope>> shownUnder;

    /** {@code shownUnder} gives the copies of the mail that readers have found under a key so far. */
    public KeyGiver(List<KeptKey> kept, Function<String, List<Envelope>> shownUnder) {
        kept.forEach(this::keep);
        this.shownUnder = shownUnder;
    }

    /** For mail that nobody has seen yet. */
    public static KeyGiver fresh() {
        return new KeyGiver(List.of(), key -> List.of());
    }

    /** The keys that were given since the last call. From now on they count as kept, so the caller has to store them. */
    public List<KeptKey> settle() {
        List<KeptKey> given = givenById.values().stream().flatMap(List::stream).toList();
        givenById.clear();
        given.forEach(this::keep);
        return given;
    }

    /** Says that a key belongs to the mail of this copy. */
    public static KeptKey claim(String key, Envelope copy) {
        return new KeptKey(
                key, copy.messageId(), String.valueOf(copy.date()), Digests.hex(traits(copy.date(), copy), 16));
    }

    List<Identity> keyed(List<Identity> oldestFirst) {
        String id = oldestFirst.get(0).best().messageId();
        List<KeptKey> kept = keptById.getOrDefault(id, List.of());
        if (kept.isEmpty() && oldestFirst.size() == 1) {
            return oldestFirst;
        }
        List<KeptKey> claims = new ArrayList<>(kept);
        if (kept.stream().noneMatch(claim -> claim.key().equals(id))) {
            shownUnder.apply(id).forEach(copy -> claims.add(claim(id, copy)));
        }
        Map<Integer, String> keys = new HashMap<>();
        Set<String> taken = new HashSet<>();
        honour(claims, KeptKey::fingerprint, oldestFirst, keys, taken);
        // A later version may read the same mail's words otherwise.
        honour(claims, KeptKey::date, oldestFirst, keys, taken);

        Set<KeptKey> known = new HashSet<>(kept);
        List<KeptKey> given = new ArrayList<>();
        List<Identity> keyed = new ArrayList<>();
        for (Identity mail : oldestFirst) {
            String key = keys.computeIfAbsent(keyed.size(), any -> freeKey(mail, taken));
            keyed.add(new Identity(key, mail.copies()));
            if (mail.copies().stream().noneMatch(copy -> known.contains(claim(key, copy)))) {
                given.add(claim(key, mail.best()));
            }
        }
        givenById.put(id, given);
        return keyed;
    }

    private static void honour(
            List<KeptKey> claims,
            Function<KeptKey, String> trait,
            List<Identity> mails,
            Map<Integer, String> keys,
            Set<String> taken) {
        Map<String, Integer> mailByTrait = new HashMap<>();
        for (int mail = 0; mail < mails.size(); mail++) {
            for (Envelope copy : keys.containsKey(mail)
                    ? List.<Envelope>of()
                    : mails.get(mail).copies()) {
                mailByTrait.putIfAbsent(trait.apply(claim("", copy)), mail);
            }
        }
        for (KeptKey claim : claims) {
            Integer mail = mailByTrait.get(trait.apply(claim));
            if (mail != null && !keys.containsKey(mail) && taken.add(claim.key())) {
                keys.put(mail, claim.key());
            }
        }
    }

    /** The suffix is longer where two mails would have the same. */
    private static String freeKey(Identity mail, Set<String> taken) {
        String id = mail.best().messageId();
        String key = id;
        for (String suffix = Digests.hex(traits(mail.date(), mail.best()), 2 * SUFFIX_DIGITS); !taken.add(key); ) {
            key = key.equals(id)
                    ? id + "~" + suffix.substring(0, SUFFIX_DIGITS)
                    : key + suffix.substring(SUFFIX_DIGITS);
        }
        return key;
    }

    private static String traits(@Nullable Instant date, Envelope copy) {
        return date + copy.topic() + copy.opening().words();
    }

    private void keep(KeptKey kept) {
        keptById.computeIfAbsent(kept.messageId(), id -> new ArrayList<>()).add(kept);
    }
}
