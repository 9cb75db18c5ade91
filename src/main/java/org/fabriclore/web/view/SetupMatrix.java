package org.fabriclore.web.view;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.fabriclore.search.knowledge.KnownSetups;
import org.fabriclore.search.results.Permalinks;

/**
 * The known setups as a table of OFED versions against distros.
 *
 * @deprecated No page shows the table; {@link SetupQuestion} took its place.
 */
@Deprecated
public final class SetupMatrix {

    private final KnownSetups setups;
    private final Map<List<String>, KnownSetups.Cell> cells;

    public SetupMatrix(KnownSetups setups) {
        this.setups = setups;
        cells = setups.cells().stream()
                .collect(Collectors.toMap(cell -> List.of(cell.ofed(), cell.distro()), cell -> cell));
    }

    public KnownSetups setups() {
        return setups;
    }

    public Optional<KnownSetups.Cell> cell(String ofed, String distro) {
        return Optional.ofNullable(cells.get(List.of(ofed, distro)));
    }

    /** The query string that lists a cell's reports. */
    public String query(KnownSetups.Cell cell) {
        return "?hca=" + Permalinks.encode(Objects.requireNonNullElse(setups.hca(), "")) + "&ofed="
                + Permalinks.encode(cell.ofed()) + "&distro=" + Permalinks.encode(cell.distro());
    }

    public static String name(KnownSetups.Cell cell) {
        return (cell.ofed().isEmpty() ? "An unstated OFED" : cell.ofed()) + " on "
                + (cell.distro().isEmpty() ? "an unstated distro" : cell.distro());
    }
}
