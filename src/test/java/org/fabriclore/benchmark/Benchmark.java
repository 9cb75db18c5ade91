package org.fabriclore.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints a Markdown table of fabriclore beside notmuch. {@code scripts/benchmark} runs it. */
@Command(name = "scripts/benchmark", mixinStandardHelpOptions = true)
public final class Benchmark implements Callable<Integer> {
    private static final int SHELL_RUNS = 60;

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

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmark()).execute(args));
    }

    @Override
    public Integer call() throws Exception {
        RawMails mails = RawMails.in(folder);
        Notmuch notmuch = new Notmuch(mails.asMaildir(work.resolve("maildir")));
        Fabriclore fabriclore = new Fabriclore(launcher, work.resolve("home"));
        row("What", "fabriclore", "notmuch", "notmuch / fabriclore");
        row("---", "---", "---", "---");

        Cost theirs = notmuch.index();
        Cost ours = fabriclore.run("ingest", folder.toString());
        compare("Ingest of " + mails.count() + " mails, duplicates included", "s", ours.seconds(), theirs.seconds());
        Cost wordsOnly = new Fabriclore(launcher, work.resolve("words-home"))
                .run("ingest", folder.toString(), "--meaning", "off");
        compare("Ingest without vectors", "s", wordsOnly.seconds(), theirs.seconds());
        compare("Peak resident memory", "MB", ours.megabytes(), theirs.megabytes());
        compare("Index size", "MB", megabytesIn(fabriclore.index()), megabytesIn(notmuch.database()));
        row("Ingest with nothing new", fabriclore.run("ingest", folder.toString()), notmuch.index(), "");

        Workload workload = serve(fabriclore, notmuch);
        List<String> few = workload.searches().stream().limit(SHELL_RUNS).toList();
        row(
                "Search from the shell",
                Latency.of(few, words -> fabriclore.run("search", words)),
                Latency.of(few, notmuch::search),
                "");

        Path month = mails.lastMonthAnew(work.resolve("month.mbox"));
        row("Adding one month", fabriclore.run("ingest", month.toString()), "", "");
        askQuestions(fabriclore);
        if (times > 1) {
            scale(mails, workload, ours);
        }
        return 0;
    }

    private Workload serve(Fabriclore fabriclore, Notmuch notmuch) throws Exception {
        try (Served server = fabriclore.serve()) {
            row("`serve` until ready", String.format(Locale.ROOT, "%.1f s", server.secondsToReady()), "", "");
            Workload workload = Workload.from(server, pasteFile);
            workload.warm(server);
            row("Search over HTTP", Latency.of(workload.searches(), server::search), "", "");
            row(
                    "Paste (notmuch from the shell)",
                    Latency.of(workload.pastes(), server::match),
                    Latency.of(workload.pastes(), notmuch::search),
                    "");
            row("Paste of 5 MB", Latency.of(workload.hugePastes(), server::match), "", "");
            row("Load, 32 connections for 60 s", Load.on(server, workload.searches(), work), "", "");
            return workload;
        }
    }

    private void askQuestions(Fabriclore fabriclore) throws Exception {
        try (Served server = fabriclore.serve()) {
            AskedQuestions questions = AskedQuestions.from(server);
            row("Question over HTTP", questions.on(server), "", "");
            AskedQuestions.addRandomVectors(fabriclore.home());
            row("Question with " + AskedQuestions.MANY_VECTORS + " vectors", questions.on(server), "", "");
        }
    }

    private void scale(RawMails mails, Workload workload, Cost once) throws Exception {
        Fabriclore large = new Fabriclore(launcher, work.resolve("large-home"));
        Cost cost =
                large.run("ingest", mails.copies(times, work.resolve("copies")).toString());
        String size = times + " times the mail: ";
        row(
                size + "ingest",
                String.format(Locale.ROOT, "%s, %.1f times as long", cost, cost.seconds() / once.seconds()),
                "",
                "");
        row(size + "index size", Math.round(megabytesIn(large.index())) + " MB", "", "");
        try (Served server = large.serve()) {
            workload.warm(server);
            row(size + "search over HTTP", Latency.of(workload.searches(), server::search), "", "");
            row(size + "paste", Latency.of(workload.pastes(), server::match), "", "");
        }
    }

    private static double megabytesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.mapToLong(file -> file.toFile().length()).sum() / 1e6;
        }
    }

    private static void compare(String what, String unit, double ours, double theirs) {
        row(
                what,
                Math.round(ours) + " " + unit,
                Math.round(theirs) + " " + unit,
                String.format(Locale.ROOT, "%.2f", theirs / ours));
    }

    private static void row(Object... cells) {
        System.out.println(Stream.of(cells).map(Object::toString).collect(Collectors.joining(" | ", "| ", " |")));
    }
}
