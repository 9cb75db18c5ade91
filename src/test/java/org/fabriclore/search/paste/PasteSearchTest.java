package org.fabriclore.search.paste;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.fabriclore.search.results.Result.Match.SAME;
import static org.fabriclore.search.results.Result.Match.SIMILAR;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.index.Search;
import org.fabriclore.search.Library;
import org.fabriclore.search.paste.Matches.PastedError;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.Result;
import org.fabriclore.search.results.Span;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class PasteSearchTest {

    /** The thread "boot-log" has every one of these lines. */
    private static final String ROUTINE = """
            [    1.500000] frob: module verification failed: signature and/or required key missing - tainting kernel
            [    2.500000] Key type dns_resolver registered
            [    3.500000] RPC: Registered rdma transport module.
            [    4.500000] IPv6: ADDRCONF(NETDEV_CHANGE): ib1: link becomes ready
            [    5.500000] scsi host3: ahci
            """.repeat(20);

    private static final String RETRY = "[oak3:7] Got completion with error 12, vendor code=0x81\n";
    private static final String MEMLOCK = "libibverbs: Warning: RLIMIT_MEMLOCK is 65536 bytes.\n";

    private static Library library;

    @BeforeAll
    static void index(@TempDir Path folder) throws IOException {
        library = InventedList.in(folder);
    }

    @AfterAll
    static void close() throws IOException {
        library.snapshots().close();
    }

    private static Matches match(String paste) throws IOException {
        return library.match(paste, null, Request.DEFAULT);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "pastes.txt", delimiterString = " :: ", quoteCharacter = '§')
    void theRightThreadIsFirstAloneWrappedAndBuried(String thread, Result.Match match, String printed)
            throws IOException {
        String paste = printed.replace("\\n", "\n");
        String wrapped = paste.lines()
                .map(line -> line.replaceAll("(.{1,48})", "> $1\n"))
                .collect(Collectors.joining());
        for (String form : List.of(paste, wrapped, ROUTINE + paste + "\n" + ROUTINE)) {
            assertThat(match(form).results())
                    .as(form.replace(ROUTINE, "..."))
                    .extracting(Result::subject, Result::match)
                    .startsWith(tuple(thread, match));
        }
    }

    @Test
    void onlyAThreadWithTheSameFirstFailureIsTheSame() throws IOException {
        assertThat(match("[oak3:7] error polling HP CQ with status WORK REQUEST FLUSHED ERROR status number 5")
                        .results())
                .extracting(Result::subject, Result::match)
                .containsExactly(tuple("flushed", SAME), tuple("retry", SIMILAR));
    }

    @Test
    void aResultShowsBothLinesWithTheirDifferences() throws IOException {
        Result.Comparison why = match(
                        "[ 5.000001] frob_core 0000:04:00.0: failed to map the doorbell page of port 2, err -22")
                .results()
                .get(0)
                .why();
        assertThat(marked(why.yours(), why.yourDifferences())).containsExactly("22");
        assertThat(marked(why.archived(), why.archivedDifferences())).containsExactly("12");
        assertThat(why.url()).startsWith("https://kb.example.org/").endsWith("?lines=3");
    }

    @Test
    void aLineThatNamesNoErrorIsShownToo() throws IOException {
        Result.Comparison why = match("frob0: gateway credits stuck at 0 since epoch 97")
                .results()
                .get(0)
                .why();
        assertThat(marked(why.archived(), why.archivedDifferences())).containsExactly("4411");
    }

    private static List<String> marked(String line, List<Span> spans) {
        return spans.stream()
                .map(span -> line.substring(span.start(), span.end()))
                .toList();
    }

    @Test
    void theMailThatHasTheErrorIsTheOneLinked() throws IOException {
        assertThat(match("[ 5.000001] frob_core 0000:04:00.0: failed to map the doorbell page of port 1, err -12")
                        .results())
                .extracting(Result::messageId)
                .startsWith("doorbell-reported.0@example.org", "doorbell-in-passing.1@example.org");
    }

    @Test
    void ofSeveralErrorsTheFirstLeadsUnlessAnotherIsPicked() throws IOException {
        String paste = RETRY + "\n" + MEMLOCK;
        List<PastedError> errors = match(paste).errors();
        assertThat(errors)
                .extracting(PastedError::signature, PastedError::leading, PastedError::threads)
                .containsExactly(
                        tuple("completion status 12", true, 1),
                        tuple("libibverbs: locked memory limit is low", false, 2));

        Matches picked = library.match(paste, errors.get(1).id(), Request.DEFAULT);
        assertThat(picked.errors()).extracting(PastedError::leading).containsExactly(false, true);
        assertThat(picked.results())
                .extracting(Result::subject, Result::match)
                .containsExactlyInAnyOrder(tuple("memlock-sles", SAME), tuple("memlock-ubuntu", SAME));
    }

    @Test
    void aWarningThatJobsSurviveDoesNotLeadBeforeTheFailure() throws IOException {
        Matches matches = match("WARNING: There was an error initializing an OpenFabrics device.\n\n" + RETRY);
        assertThat(matches.errors()).extracting(PastedError::leading).containsExactly(false, true);
    }

    @Test
    void aSystemInThePasteHidesNothingUntilItIsAFilter() throws IOException {
        String paste = "SLES 11\nSLES 11\n" + MEMLOCK;
        assertThat(match(paste).facts()).extracting(Fact::value).containsExactly("SLES 11");
        assertThat(match(paste).results())
                .extracting(Result::subject)
                .containsExactly("memlock-sles", "memlock-ubuntu");
        assertThat(library.match(paste, null, Request.DEFAULT.with(Facet.DISTRO, List.of("SLES 11")))
                        .results())
                .extracting(Result::subject)
                .containsExactly("memlock-sles");
    }

    @Test
    void whetherAnyThreadIsTheSameDependsOnTheFiltersAndNotOnThePage() throws IOException {
        assertThat(library.match(RETRY, null, Request.DEFAULT.page(50, 10).sorted(Search.Order.NEWEST))
                        .anySame())
                .isTrue();
        assertThat(library.match(RETRY, null, Request.DEFAULT.with(Facet.DISTRO, List.of("SLES")))
                        .anySame())
                .isFalse();
        assertThat(match(RETRY.replace("12", "10")).anySame()).isFalse();
    }

    @Test
    void theLinkToShareHoldsNothingOfThePaste() throws IOException {
        PastedError error = match(RETRY).errors().get(0);
        assertThat(error.url()).endsWith("/" + error.id()).doesNotContain("oak3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n\n", "\0\0\0", "-> [] ()", "12345 67890", "İİİİ"})
    void aPasteWithNothingInItFindsNothing(String paste) throws IOException {
        assertThat(match(paste).total()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Hello from rank 0 of 4 on n001\nJob completed successfully",
                "n1:7:7 [0] NCCL INFO Bootstrap\nn1:7:7 [0] NCCL INFO RLIMIT_MEMLOCK is 65536 bytes\nTraining finished",
                "cupsd[801]: failed to map the paper tray of printer 2",
                "aplay: errno says Cannot allocate memory",
                "The doorbell page of the port was written to the map.\nThe job is now complete.",
                "ValueError: could not convert string to float: 'N/A'"
            })
    void aHealthyOrForeignLogFindsNothing(String paste) throws IOException {
        assertThat(match(paste).total()).isZero();
        assertThat(match(ROUTINE.replaceAll(".*verification failed.*\n", "") + paste)
                        .total())
                .isZero();
    }

    @Test
    void thousandsOfDistinctErrorsAndFramesMakeOneBoundedQuery() throws IOException {
        String paste = IntStream.range(0, 2000)
                .mapToObj(n -> Integer.toString(n, 26).replaceAll("\\d", "z") + (char) ('a' + n % 10))
                .map(word -> "[ 1.000001] app_%1$s: failed to %2$s\n[ 1.000002]  fn_%1$s+0x1/0x2\n"
                        .formatted(
                                word,
                                IntStream.range(0, 26)
                                        .mapToObj(c -> word + (char) ('a' + c))
                                        .collect(Collectors.joining(" "))))
                .collect(Collectors.joining());
        Matches matches = match(paste + RETRY);
        assertThat(matches.errors()).hasSizeLessThanOrEqualTo(20);
        assertThat(matches.results().get(0).subject()).isEqualTo("retry");
    }
}
