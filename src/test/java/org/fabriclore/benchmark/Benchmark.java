package org.fabriclore.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fabriclore.benchmark.Figure.Megabytes;
import org.fabriclore.corpus.Disk;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints a Markdown table of fabriclore beside notmuch. {@code scripts/benchmark} runs it. */
@Command(name = "scripts/benchmark", mixinStandardHelpOptions = true)
public final class Benchmark implements Callable<Integer> {
    private static final int SHELL_RUNS = 40;
    private static final int ROUNDS = 3;

    private interface Measurement<S, T> {
        T of(S subject) throws Exception;
    }

    @Parameters(index = "0", hidden = true)
    Path launcher;

    @Parameters(index = "1", hidden = true)
    Path work;

    @Parameters(index = "2", paramLabel = "FOLDER", description = "Unpacked mbox files, a Maildir or single mails.")
    Path folder;

    @Option(
            names = "--pastes",
            description = "JSON lines with a text field. Default: logs around the archive's errors.")
    Path pasteFile;

    @Option(names = "--times", description = "Also measure so many copies of the mail, with new ids.")
    int times = 1;

    @Option(names = "--beside", paramLabel = "LAUNCHER", description = "Another build, to measure in the same run.")
    Path otherLauncher;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmark()).execute(args));
    }

    @Override
    public Integer call() throws Exception {
        RawMails mails = RawMails.in(folder);
        Notmuch notmuch = new Notmuch(mails.asMaildir(work.resolve("maildir")));
        Fabriclore fabriclore = new Fabriclore(launcher, work.resolve("home"));
        List<Fabriclore> builds = otherLauncher == null
                ? List.of(fabriclore)
                : List.of(fabriclore, new Fabriclore(otherLauncher, work.resolve("other-home")));
        for (Fabriclore build : builds) {
            build.run("--version");
        }

        print("What", "fabriclore", "Other build", "fabriclore / other", "notmuch", "notmuch / fabriclore");
        print("---", "---", "---", "---", "---", "---");
        List<Cost> ingests = medianIngests(builds);
        Cost theirs = notmuch.index();
        row("Ingest of " + mails.count() + " mails, duplicates included, without vectors", ingests, theirs);
        Fabriclore withVectors = new Fabriclore(launcher, work.resolve("vectors-home"));
        row("Ingest with vectors", List.of(withVectors.run("ingest", folder.toString())), theirs);
        row(
                "Peak resident memory",
                each(ingests, cost -> new Megabytes(cost.megabytes())),
                new Megabytes(theirs.megabytes()));
        // This one also gives the home its vectors.
        for (Fabriclore build : builds) {
            build.run("ingest", folder.toString());
        }
        row("Index size", each(builds, build -> Megabytes.in(build.index())), Megabytes.in(notmuch.database()));
        row("Ingest with nothing new", each(builds, build -> build.run("ingest", folder.toString())), notmuch.index());

        Workload workload = serve(builds, notmuch);
        searchFromTheShell(
                builds, notmuch, workload.searches().stream().limit(SHELL_RUNS).toList());
        List<String> months = new ArrayList<>();
        for (int month = 0; month < ROUNDS; month++) {
            months.add(mails.lastMonthAnew(work, "month" + month).toString());
        }
        row(
                "Adding 1,000 mails, without vectors",
                Latency.ofEach(builds, months, (build, month) -> build.ingestWithoutVectors(Path.of(month))),
                null);
        askQuestions(withVectors);
        if (times > 1) {
            scale(mails, workload, ingests.get(0));
        }
        return 0;
    }

    /** By turns, since one ingest's time can be off by a fifth. The last leaves each build its home. */
    private List<Cost> medianIngests(List<Fabriclore> builds) throws Exception {
        List<List<Cost>> rounds = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            rounds.add(each(builds, build -> {
                Disk.deleteTree(Files.createDirectories(build.home()));
                return build.ingestWithoutVectors(folder);
            }));
        }
        return IntStream.range(0, builds.size())
                .mapToObj(build -> rounds.stream()
                        .map(round -> round.get(build))
                        .sorted(Comparator.comparingDouble(Cost::seconds))
                        .toList()
                        .get(ROUNDS / 2))
                .toList();
    }

    private Workload serve(List<Fabriclore> builds, Notmuch notmuch) throws Exception {
        List<Served> servers = new ArrayList<>();
        try {
            for (Fabriclore build : builds) {
                servers.add(build.serve());
            }
            row("`serve` until ready", each(servers, server -> new Cost(server.secondsToReady(), 0)), null);
            Workload workload = Workload.from(servers.get(0), pasteFile);
            for (Served server : servers) {
                workload.warm(server);
            }
            row("Search over HTTP", Latency.ofEach(servers, workload.searches(), Served::search), null);
            row(
                    "Paste (notmuch from the shell)",
                    Latency.ofEach(servers, workload.pastes(), Served::match),
                    Latency.of(notmuch, workload.pastes(), Notmuch::search));
            row("Paste of 5 MB", Latency.ofEach(servers, workload.hugePastes(), Served::match), null);
            print("Load, 32 connections for 60 s", Load.on(servers.get(0), workload.searches(), work));
            return workload;
        } finally {
            servers.forEach(Served::close);
        }
    }

    private void searchFromTheShell(List<Fabriclore> builds, Notmuch notmuch, List<String> searches) throws Exception {
        List<Fabriclore> all = new ArrayList<>(builds);
        all.add(builds.get(0).installedIn(work.resolve("installed")));
        List<Latency> times = Latency.ofEach(all, searches, (build, words) -> build.run("search", words));
        row("Search from the shell", times.subList(0, builds.size()), Latency.of(notmuch, searches, Notmuch::search));
        row("The same, installed", times.subList(builds.size(), all.size()), null);
    }

    private void askQuestions(Fabriclore fabriclore) throws Exception {
        try (Served server = fabriclore.serve()) {
            AskedQuestions questions = AskedQuestions.from(server);
            print("Question over HTTP", questions.on(server));
            AskedQuestions.addRandomVectors(fabriclore.home());
            print("Question with " + AskedQuestions.MANY_VECTORS + " vectors", questions.on(server));
        }
    }

    private void scale(RawMails mails, Workload workload, Cost once) throws Exception {
        Fabriclore large = new Fabriclore(launcher, work.resolve("large-home"));
        Cost cost = large.ingestWithoutVectors(mails.copies(times, work.resolve("copies")));
        String size = times + " times the mail: ";
        print(size + "ingest without vectors", cost + ", " + ratio(cost, once) + " times as long");
        print(size + "index size", Megabytes.in(large.index()));
        try (Served server = large.serve()) {
            workload.warm(server);
            print(size + "search over HTTP", Latency.of(server, workload.searches(), Served::search));
            print(size + "paste", Latency.of(server, workload.pastes(), Served::match));
        }
    }

    private static <S, T> List<T> each(List<S> subjects, Measurement<S, T> measurement) throws Exception {
        List<T> figures = new ArrayList<>();
        for (S subject : subjects) {
            figures.add(measurement.of(subject));
        }
        return figures;
    }

    /** This build's figure comes first, and then the other build's, if any. Notmuch's may be null. */
    private static void row(String what, List<? extends Figure> builds, Figure notmuch) {
        Figure ours = builds.get(0);
        Figure other = builds.size() > 1 ? builds.get(1) : null;
        print(
                what,
                ours,
                other,
                other == null ? null : ratio(ours, other),
                notmuch,
                notmuch == null ? null : ratio(notmuch, ours));
    }

    private static String ratio(Figure one, Figure other) {
        return String.format(Locale.ROOT, "%.2f", one.value() / other.value());
    }

    private static void print(Object... cells) {
        System.out.println(Stream.of(cells)
                .map(cell -> Objects.toString(cell, ""))
                .collect(Collectors.joining(" | ", "| ", " |")));
    }
}
