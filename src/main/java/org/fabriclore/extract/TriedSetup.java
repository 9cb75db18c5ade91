package org.fabriclore.extract;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fabriclore.extract.answers.Answers;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.extract.setups.Setup;
import org.fabriclore.text.Text;
import org.fabriclore.text.Zone;

/**
 * A setup as its thread tells it. Somebody who has described their system and then writes "it works with OFED 1.5" means
 * that system, with that one change.
 *
 * @param facts those of the setup, then those that it inherits from its author's earlier mails
 */
public record TriedSetup(MailStudy mail, Setup setup, List<Stated> facts) {

    /** A fact, and the mail in whose passage its span lies. */
    public record Stated(MailStudy mail, Fact fact) {}

    private static final List<FactKind> INHERITED = List.of(FactKind.HCA, FactKind.OFED, FactKind.DISTRO);

    /** With another of these it is another machine. */
    private static final Set<FactKind> MACHINE = Set.of(FactKind.HCA, FactKind.DRIVER);

    /** With another of these it is a new installation, whose stack is not known. */
    private static final Set<FactKind> INSTALLATION = Set.of(FactKind.DISTRO, FactKind.KERNEL);

    /** Without the setups that a mail only quotes, which are another's report. */
    public static List<TriedSetup> in(ThreadStudy study) {
        List<TriedSetup> tried = new ArrayList<>();
        for (int i = 0; i < study.mails().size(); i++) {
            MailStudy mail = study.mails().get(i);
            if (!mail.setups().isEmpty()) {
                Text text = mail.passage().read();
                List<Stated> earlier = saidBefore(mail, study.mails().subList(0, i));
                mail.setups().stream()
                        .filter(setup -> !setup.facts().stream().allMatch(fact -> isQuoted(fact, text)))
                        .forEach(setup -> tried.add(of(mail, setup, earlier)));
            }
        }
        return tried;
    }

    public List<String> values(FactKind kind) {
        return facts.stream()
                .map(Stated::fact)
                .filter(fact -> fact.kind() == kind)
                .map(Fact::value)
                .distinct()
                .toList();
    }

    private static TriedSetup of(MailStudy mail, Setup setup, List<Stated> earlier) {
        List<Stated> facts = new ArrayList<>();
        setup.facts().forEach(fact -> facts.add(new Stated(mail, fact)));
        // "It works with --mca btl tcp" is no word that the adapter and the stack work.
        boolean aboutSystem = setup.facts().stream().anyMatch(fact -> INHERITED.contains(fact.kind()));
        for (FactKind kind : aboutSystem && !changes(MACHINE, setup, earlier) ? INHERITED : List.<FactKind>of()) {
            if (setup.facts().stream().noneMatch(fact -> fact.kind() == kind)
                    && !(kind == FactKind.OFED && changes(INSTALLATION, setup, earlier))) {
                theOne(kind, earlier).ifPresent(facts::add);
            }
        }
        return new TriedSetup(mail, setup, facts);
    }

    private static List<Stated> saidBefore(MailStudy mail, List<MailStudy> before) {
        return before.stream()
                .filter(other -> !other.ownFacts().isEmpty()
                        && Answers.samePerson(
                                other.threaded().mail().author(),
                                mail.threaded().mail().author()))
                .flatMap(TriedSetup::unquoted)
                .toList();
    }

    private static Stream<Stated> unquoted(MailStudy mail) {
        Text text = mail.passage().read();
        return mail.ownFacts().stream().filter(fact -> !isQuoted(fact, text)).map(fact -> new Stated(mail, fact));
    }

    private static boolean isQuoted(Fact fact, Text text) {
        return text.zoneAt(fact.start()) == Zone.QUOTE;
    }

    private static boolean changes(Set<FactKind> kinds, Setup setup, List<Stated> earlier) {
        return setup.facts().stream()
                .filter(fact -> kinds.contains(fact.kind()))
                .anyMatch(fact -> earlier.stream().noneMatch(said -> fact.holds(said.fact())));
    }

    /** The value of this kind that all its mentions allow. Empty where the author has named two. */
    private static Optional<Stated> theOne(FactKind kind, List<Stated> earlier) {
        List<Stated> ofKind =
                earlier.stream().filter(said -> said.fact().kind() == kind).toList();
        return ofKind.stream()
                .filter(exact -> ofKind.stream().allMatch(other -> other.fact().holds(exact.fact())))
                .findFirst();
    }
}
