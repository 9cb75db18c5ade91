package org.fabriclore.index;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fabriclore.extract.MailStudy;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.extract.answers.Excerpt;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.mail.Mail;
import org.fabriclore.mail.Subject;
import org.fabriclore.text.Block;
import org.fabriclore.text.Zone;
import org.jspecify.annotations.Nullable;

/**
 * One thread, analysed and ready for any backend.
 *
 * @param revision repeats the catalogue's, so that a stale document can be told
 * @param topic equal for reposts of one patch or report
 */
public record ThreadDocument(
        String id, long revision, @Nullable Instant started, int topic, Map<Field, List<String>> fields) {

    /** The facet that each kind of fact feeds. */
    public static final Map<FactKind, Field> FACT_FACETS = Stream.of(Field.values())
            .filter(field -> field.fact() != null)
            .collect(Collectors.toUnmodifiableMap(Field::fact, field -> field));

    public static ThreadDocument of(ThreadStudy study, long revision, Vocabulary vocabulary) {
        Fields fields = new Fields();
        addText(study, fields);
        study.notes()
                .forEach(mark -> fields.prose(
                        Field.ANSWER, Objects.requireNonNull(mark.note()).text()));
        addFacts(study, vocabulary, fields);
        ErrorTerms.add(study, fields);
        fields.keyword(Field.STATUS, study.status().key());
        fields.keyword(Field.KIND, study.verdict().kind().key());
        study.lists().forEach(list -> fields.keyword(Field.LIST, list));
        Instant started = study.started();
        if (started != null) {
            fields.keyword(
                    Field.YEAR,
                    Integer.toString(started.atOffset(ZoneOffset.UTC).getYear()));
        }
        String topic = Subject.parse(study.first().subject()).key()
                + study.first().author().name();
        return new ThreadDocument(study.id(), revision, started, topic.hashCode(), fields.values);
    }

    private static void addText(ThreadStudy study, Fields fields) {
        Set<String> topics = new HashSet<>();
        Set<String> authors = new HashSet<>();
        PatchLines patches = new PatchLines();
        Excerpt answer = study.verdict().answer();
        for (int i = 0; i < study.mails().size(); i++) {
            MailStudy mail = study.mails().get(i);
            Mail sent = mail.threaded().mail();
            Subject subject = Subject.parse(sent.subject());
            if (topics.add(subject.key())) {
                fields.prose(Field.SUBJECT, subject.title(mail.threaded().lists()));
            }
            if (authors.add(sent.author().name())) {
                fields.text(Field.AUTHORS, sent.author().name());
            }
            Field field = i == 0 ? Field.QUESTION : answer != null && answer.post() == i ? Field.ANSWER : Field.REPLIES;
            fields.prose(field, mail.passage().withoutSubject());
            sent.attachments().forEach(attachment -> fields.text(Field.REPLIES, attachment.name()));
            for (Block block : mail.body().blocks()) {
                if (block.zone() == Zone.PATCH) {
                    fields.text(Field.PATCHES, patches.unseen(mail.body().text(), block.start(), block.end()));
                }
            }
        }
    }

    private static void addFacts(ThreadStudy study, Vocabulary vocabulary, Fields fields) {
        for (MailStudy mail : study.mails()) {
            for (Fact fact : mail.facts()) {
                if (FACT_FACETS.containsKey(fact.kind()) && fact.kind().namesProduct()) {
                    fields.lineage(Field.MENTIONS, fact, vocabulary);
                }
            }
            for (Fact fact : mail.ownFacts()) {
                Field facet = FACT_FACETS.get(fact.kind());
                if (facet != null) {
                    fields.lineage(facet, fact, vocabulary);
                }
            }
        }
        for (Field facet : FACT_FACETS.values()) {
            if (!fields.values.containsKey(facet)) {
                fields.keyword(facet, Field.NOT_STATED);
            }
        }
    }

    /** Collects a document's values. */
    static final class Fields {

        private static final int LONGEST_KEYWORD = 200;

        private final Map<Field, List<String>> values = new EnumMap<>(Field.class);
        private final Set<String> keywords = new HashSet<>();
        private final Spellings spellings = new Spellings();

        void text(Field field, String text) {
            terms(field, Analyzer.joinedTerms(text));
        }

        void prose(Field field, String text) {
            text(field, text);
            terms(Field.SPELLINGS, spellings.newIn(text));
        }

        /** Adds terms that are analysed already, with single spaces between them. */
        void terms(Field field, String terms) {
            if (!terms.isEmpty()) {
                values.computeIfAbsent(field, any -> new ArrayList<>()).add(terms);
            }
        }

        void lineage(Field field, Fact fact, Vocabulary vocabulary) {
            vocabulary.lineage(fact.kind(), fact.value()).forEach(value -> keyword(field, value));
        }

        void keyword(Field field, String value) {
            if (value.length() <= LONGEST_KEYWORD && keywords.add(field + value)) {
                terms(field, value);
            }
        }
    }
}
