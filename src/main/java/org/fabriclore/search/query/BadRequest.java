package org.fabriclore.search.query;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A request cannot be served as it stands. The message names the parameter and is meant for the user. */
public final class BadRequest extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public BadRequest(String message) {
        super(message);
    }

    /** The constant that a parameter names, in any case. */
    public static <E extends Enum<E>> E choice(String parameter, String typed, Class<E> type) {
        List<E> choices = List.of(type.getEnumConstants());
        return choices.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(typed.strip()))
                .findFirst()
                .orElseThrow(() -> new BadRequest(parameter + " must be one of "
                        + choices.stream()
                                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                                .collect(Collectors.joining(", "))
                        + "."));
    }

    /** The number that a parameter gives. */
    public static int number(String parameter, String typed, int least, int most) {
        if (!typed.strip().matches("-?\\d{1,9}")) {
            throw outside(parameter, least, most);
        }
        return within(parameter, Integer.parseInt(typed.strip()), least, most);
    }

    static int within(String parameter, int value, int least, int most) {
        if (value < least || value > most) {
            throw outside(parameter, least, most);
        }
        return value;
    }

    private static BadRequest outside(String parameter, int least, int most) {
        return new BadRequest(parameter + " must be a whole number from " + least + " to " + most + ".");
    }
}
