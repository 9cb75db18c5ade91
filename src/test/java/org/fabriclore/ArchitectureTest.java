package org.fabriclore;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {

    /** In the order that data flows. A package may use only those before it. */
    private static final List<String> FLOW = List.of(
            "mail", "rules", "corpus", "archive", "sync", "text", "thread", "extract", "catalog", "index", "ingest",
            "search", "web", "mcp", "cli");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.fabriclore");

    @Test
    void packagesUseOnlyEarlierOnes() {
        for (int i = 0; i < FLOW.size() - 1; i++) {
            String[] later =
                    FLOW.stream().skip(i + 1).map(ArchitectureTest::below).toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(below(FLOW.get(i)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .allowEmptyShould(true)
                    .check(PRODUCT);
        }
    }

    @Test
    void everyPackageHasAPlaceInTheFlow() {
        assertThat(PRODUCT.getPackage("org.fabriclore").getSubpackages())
                .allSatisfy(found -> assertThat(FLOW).contains(found.getRelativeName()));
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.fabriclore.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @ParameterizedTest
    @CsvSource({
        "org.apache.lucene..,index",
        "org.opensearch..,index.opensearch",
        "java.sql..,catalog",
        "io.javalin..,web",
        "io.modelcontextprotocol..,mcp",
        "picocli..,cli"
    })
    void librariesStayInTheirPackage(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage(below(home))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(PRODUCT);
    }

    private static String below(String name) {
        return "org.fabriclore." + name + "..";
    }
}
