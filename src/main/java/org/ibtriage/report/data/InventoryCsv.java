package org.ibtriage.report.data;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import org.ibtriage.report.model.Inventory;
import org.ibtriage.value.Guid;
import org.jspecify.annotations.Nullable;

/** Writes inventory.csv: the switches and adapters, and then the modules in their ports. */
public final class InventoryCsv {
    private record Row(
            String kind,
            String name,
            @Nullable String device,
            @Nullable Integer port,
            @Nullable Guid guid,
            @Nullable String vendor,
            @Nullable String model,
            @Nullable String serial,
            @Nullable String firmware,
            @Nullable String boardId,
            @Nullable String rack,
            @Nullable String partNumber) {}

    private static final List<CsvColumn<Row>> COLUMNS = List.of(
            new CsvColumn<>("kind", Row::kind),
            new CsvColumn<>("node", Row::name),
            new CsvColumn<>("device", Row::device),
            new CsvColumn<>("port", Row::port),
            new CsvColumn<>("guid", Row::guid),
            new CsvColumn<>("vendor", Row::vendor),
            new CsvColumn<>("model", Row::model),
            new CsvColumn<>("serial", Row::serial),
            new CsvColumn<>("firmware", Row::firmware),
            new CsvColumn<>("board_id", Row::boardId),
            new CsvColumn<>("rack", Row::rack),
            new CsvColumn<>("part_number", Row::partNumber));

    private InventoryCsv() {}

    public static void write(Inventory inventory, OutputStream out) throws IOException {
        Stream<Row> devices = inventory.devices().stream()
                .map(device -> new Row(
                        Ids.of(device.kind()),
                        device.name(),
                        device.device(),
                        null,
                        device.guid(),
                        null,
                        device.model(),
                        device.serial(),
                        device.firmware(),
                        device.boardId(),
                        device.rack(),
                        device.partNumber()));
        Stream<Row> modules = inventory.cables().stream()
                .map(cable -> new Row(
                        "module",
                        cable.node(),
                        cable.device(),
                        cable.port(),
                        null,
                        cable.vendor(),
                        cable.partNumber(),
                        cable.serial(),
                        null,
                        null,
                        cable.rack(),
                        cable.partNumber()));
        CsvFile.write(COLUMNS, Stream.concat(devices, modules).toList(), out);
    }
}
