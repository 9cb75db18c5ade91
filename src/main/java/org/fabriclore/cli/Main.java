package org.fabriclore.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.fabriclore.catalog.Catalog;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.search.query.BadRequest;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code fabriclore} command. Exit status 0 is success, 1 a failure, 2 wrong usage and, if asked for, 3 no match. */
@Command(
        name = "fabriclore",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        versionProvider = Main.Version.class,
        description = "Search the InfiniBand and MPI mailing lists: paste an error, see who hit it and what fixed it.")
public final class Main {
    /** Held, because the JDK forgets the level of a logger that nobody refers to. */
    private static final java.util.logging.Logger LUCENE_NOTICES =
            java.util.logging.Logger.getLogger("org.apache.lucene");

    private Main() {}

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"fabriclore " + number()};
        }

        static String number() {
            return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(not packaged)");
        }
    }

    public static void main(String[] args) {
        Catalog.preload();
        LUCENE_NOTICES.setLevel(java.util.logging.Level.SEVERE);
        System.exit(run(Terminal.ofProcess(System.getenv()), System.getenv(), args));
    }

    /** Runs one command line, and returns its exit status. */
    public static int run(Terminal terminal, Map<String, String> environment, String... args) {
        try (Workspace workspace = new Workspace(terminal, environment)) {
            int status = commands(workspace, args).execute(args);
            if (status == 0) {
                terminal.requireWritten();
            }
            return status;
        } catch (IOException e) {
            return report(e, terminal);
        } catch (OutOfMemoryError e) {
            terminal.tell(
                    "fabriclore: Out of memory. Give Java more, with FABRICLORE_JAVA_OPTS=-Xmx4g, and run the command again.");
            return 1;
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    private static CommandLine commands(Workspace workspace, String[] args) {
        Terminal terminal = workspace.terminal();
        CommandLine root = new CommandLine(new Main()).addMixin("workspace", workspace);
        List<Object> commands = List.of(
                new ServeCommand(workspace),
                new IngestCommand(workspace),
                new SyncCommand(workspace),
                new SearchCommand(workspace),
                new MatchCommand(workspace),
                new ShowCommand(workspace),
                new ExtractCommand(workspace),
                new McpCommand(workspace),
                new MarkCommand.Accept(workspace),
                new NoteCommand(workspace),
                new MarkCommand.Hide(workspace),
                new ExportCommand(workspace),
                new StatsCommand(workspace),
                new CheckCommand(workspace),
                new ReindexCommand(workspace));
        // Setting up all commands takes a tenth of a search's time. Only help, mistakes and completion need them.
        List<Object> named = commands.stream()
                .filter(command -> args.length > 0 && args[0].equals(nameOf(command)))
                .toList();
        if (named.isEmpty()) {
            commands.forEach(root::addSubcommand);
            root.addSubcommand(new CompletionCommand(terminal, root));
        } else {

            named.forEach(root::addSubcommand);
        }
        // A query can start with @ or hold -word and -22.
        root.setExpandAtFiles(false);
        Optional.ofNullable(root.getSubcommands().get("search"))
                .ifPresent(search -> search.setPosixClusteredShortOptionsAllowed(false)
                        .setUnmatchedOptionsArePositionalParams(true));
        return root.setOut(terminal.out())
                .setErr(terminal.err())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        terminal.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, terminal));
    }

    private static String nameOf(Object command) {
        return Objects.requireNonNull(command.getClass().getAnnotation(Command.class))
                .name();
    }

    private static int report(Exception thrown, Terminal terminal) {
        Throwable failure = thrown instanceof UncheckedIOException wrapped ? wrapped.getCause() : thrown;
        if (failure instanceof NoSuchFileException missing) {
            terminal.tell("fabriclore: No such file or folder: " + missing.getFile());
        } else if (failure instanceof AccessDeniedException denied) {
            terminal.tell("fabriclore: Permission denied: " + denied.getFile());
        } else if (failure instanceof IOException || failure instanceof BadRequest) {
            terminal.tell("fabriclore: " + failure.getMessage());
        } else {
            StringWriter trace = new StringWriter();
            thrown.printStackTrace(new PrintWriter(trace));
            terminal.tell("fabriclore: Unexpected failure. `fabriclore check` tests the index.\n" + trace);
        }
        return failure instanceof BadRequest ? 2 : 1;
    }
}
