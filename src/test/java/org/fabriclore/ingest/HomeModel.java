package org.fabriclore.ingest;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.fabriclore.testing.Letter;

/** What a home must show, kept in plain lists. Each mail has a word that no other has. */
final class HomeModel {

    static final class Entry {
        final Letter letter;
        final String word;
        final Topic topic;

        /** Null for a mail that reuses an id, until the home has named it. From then on it may not change. */
        String key;

        boolean hidden;

        /** Whether the same text has also come without an id. */
        boolean twinned;

        Entry(Letter letter, String word, Topic topic, String key) {
            this.letter = letter;
            this.word = word;
            this.topic = topic;
            this.key = key;
            topic.mails.add(this);
        }
    }

    static final class Topic {
        final List<Entry> mails = new ArrayList<>();
        final List<String> notes = new ArrayList<>();

        /** Each mail that was ever accepted, in the order of that, and whether it still is. */
        private final Map<Entry, Boolean> choices = new LinkedHashMap<>();

        void accept(Entry mail) {
            choices.remove(mail);
            choices.put(mail, true);
        }

        void unaccept(Entry mail) {
            choices.replace(mail, false);
        }

        Optional<Entry> answer() {
            return choices.keySet().stream()
                    .filter(mail -> !mail.hidden)
                    .reduce((earlier, later) -> later)
                    .filter(choices::get);
        }
    }

    final List<Entry> mails = new ArrayList<>();
    private final Random dice;
    private int words;

    HomeModel(Random dice) {
        this.dice = dice;
    }

    /** A new question, a reply, or another mail under an id that is taken, older or newer than its bearer. */
    Letter arrive() {
        String word = word();
        String body = String.join(" ", word, word(), word());
        int kind = mails.isEmpty() ? 0 : dice.nextInt(4);
        Letter question = Letter.ask("m" + words, "About " + word(), body);
        Entry mail;
        if (kind == 0) {
            mail = new Entry(question, word, new Topic(), question.id());
        } else if (kind == 1) {
            Letter reuser = new Letter(
                    any().letter.id(), List.of(), question.from(), question.subject(), question.date(), body);
            mail = new Entry(reuser.on((2000 + dice.nextInt(20)) + "-01-01"), word, new Topic(), null);
        } else {
            Entry first = any().topic.mails.get(0);
            Letter reply = first.letter
                    .reply("m" + words, "Hal Helper", body)
                    .at(first.letter.date().plusSeconds(words));
            mail = new Entry(reply, word, first.topic, reply.id());
        }
        mails.add(mail);
        return mail.letter;
    }

    Entry any() {
        return mails.get(dice.nextInt(mails.size()));
    }

    /** Long, and unlike the others, so that no search mends one into another. */
    String word() {
        words++;
        return dice.ints(12, 0, 14)
                .mapToObj(letter -> "bcdfghklmnprtz".substring(letter, letter + 1))
                .collect(Collectors.joining());
    }
}
