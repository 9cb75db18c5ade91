package org.fabriclore;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * What was released as public stays. The baseline has a line for each public type, and an indented one for each of its
 * supertypes and members. At a release, {@code target/public-api.txt} becomes the new baseline.
 */
class PublicApiTest {
    private static final Path BASELINE = Path.of("src/test/resources/public-api.txt");

    @Test
    void releasedTypesKeepTheirMembersAndAskNothingNewOfImplementers() throws Exception {
        List<String> today = new ArrayList<>();
        for (Class<?> type : publicTypes(Path.of("target/classes"))) {
            today.add(shortened(type.getName()));
            members(type).forEach(member -> today.add("  " + member));
        }
        Files.write(Path.of("target/public-api.txt"), today);
        SortedSet<String> released = qualified(Files.readAllLines(BASELINE));
        SortedSet<String> current = qualified(today);

        assertThat(released)
                .hasSizeGreaterThan(1000)
                .filteredOn(
                        promise -> !current.contains(promise) && !current.contains(promise.replace(" abstract ", " ")))
                .as("released, and gone")
                .isEmpty();
        assertThat(current)
                .filteredOn(member -> member.contains(" abstract ") && !released.contains(member))
                .as("new abstract methods of released types")
                .noneMatch(member -> released.contains(member.substring(0, member.indexOf(' '))));
    }

    /** Each line with the name of its type before it. */
    private static SortedSet<String> qualified(List<String> lines) {
        SortedSet<String> qualified = new TreeSet<>();
        String type = "";
        for (String line : lines) {
            type = line.startsWith(" ") ? type : line;
            qualified.add(line.startsWith(" ") ? type + " " + line.strip() : line);
        }
        return qualified;
    }

    private static List<Class<?>> publicTypes(Path classes) throws IOException, ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        try (Stream<Path> files = Files.walk(classes.resolve("org/fabriclore"))) {
            for (Path file : files.filter(file -> file.toString().endsWith(".class"))
                    .sorted()
                    .toList()) {
                String name = classes.relativize(file)
                        .toString()
                        .replace(".class", "")
                        .replace('/', '.');
                Class<?> type = Class.forName(name, false, PublicApiTest.class.getClassLoader());
                if (Modifier.isPublic(type.getModifiers())) {
                    types.add(type);
                }
            }
        }
        return types;
    }

    private static List<String> members(Class<?> type) {
        Stream<String> supertypes =
                Arrays.stream(type.getGenericInterfaces()).map(face -> "implements " + face.getTypeName());
        Stream<String> declared = Stream.of(
                        Arrays.stream(type.getConstructors()).map(Constructor::toGenericString),
                        Arrays.stream(type.getDeclaredFields()).map(Field::toGenericString),
                        Arrays.stream(type.getDeclaredMethods())
                                .filter(method -> !method.isSynthetic())
                                .map(Method::toGenericString))
                .flatMap(members -> members)
                .filter(member -> member.startsWith("public "))
                .map(member -> member.replace(type.getName() + ".", "")
                        .replaceAll("\\b(?:public|final|default|synchronized) ", ""))
                .filter(member -> !member.matches("\\S+ (?:equals|hashCode|toString)\\(.*"));
        return Stream.concat(supertypes, declared)
                .map(PublicApiTest::shortened)
                .sorted()
                .toList();
    }

    private static String shortened(String text) {
        return text.replaceAll("org\\.fabriclore\\.|java\\.(?:lang|util|io)\\.", "");
    }
}
