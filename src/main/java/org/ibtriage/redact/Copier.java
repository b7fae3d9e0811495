package org.ibtriage.redact;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.ibtriage.input.InputFile;
import org.ibtriage.input.InputVisitor;
import org.ibtriage.input.OwnArchive;
import org.ibtriage.input.PathNames;
import org.ibtriage.parse.OrderedWork;
import org.ibtriage.parse.bundle.DamageList;
import org.ibtriage.redact.ManifestTree.Fate;
import org.ibtriage.redact.alias.MapFile;
import org.ibtriage.redact.find.KeyTables;
import org.ibtriage.redact.text.Rewrite;
import org.ibtriage.redact.text.Searcher;
import org.jspecify.annotations.Nullable;

/** The second pass: writes each file to the spool with its names replaced, and then the manifests that list them. */
final class Copier implements InputVisitor {
    static final String TOP_FOLDER = OwnArchive.REDACTED_FOLDER + "/";

    private record Manifest(String name, ManifestTree tree, Instant time) {}

    private final Selection selection;
    private final Searcher hiding;
    private final UnaryOperator<String> hide;
    private final Spool spool;
    private final Summary summary;
    private final OrderedWork workers;
    private final Map<String, String> checksums;
    private final EntryNames names;
    private final List<Spool.Entry> files = new ArrayList<>();
    private final List<Manifest> manifests = new ArrayList<>();
    private final Map<String, Fate> fates = new HashMap<>();
    private final StringBuilder losses = new StringBuilder();
    private final Map<String, String> damage = new LinkedHashMap<>();

    Copier(
            Aliasing aliasing,
            Selection selection,
            UnaryOperator<String> hide,
            Spool spool,
            Summary summary,
            OrderedWork workers) {
        this.selection = selection;
        this.workers = workers;
        hiding = aliasing.hiding();
        checksums = aliasing.checksums();
        this.hide = hide;
        this.spool = spool;
        this.summary = summary;
        names = new EntryNames(hide);
    }

    @Override
    public void file(InputFile file) throws IOException {
        if (MapFile.isLock(file.name())) {
            return;
        }
        String real = EntryNames.real(file);
        String recorded = checksums.get(real);
        if (recorded == null) {
            file.forgoChecksum();
        }
        InputToRedact source = new InputToRedact(file);
        String refusal = source.refusal();
        if (refusal != null) {
            leaveOut(file, refusal, recorded);
            return;
        }
        Instant time = Objects.requireNonNullElse(file.archived(), Instant.EPOCH);
        ManifestTree manifest = source.manifest().orElse(null);
        if (manifest != null) {
            manifests.add(new Manifest(real, manifest, time));
            return;
        }
        KeyTables keys = new KeyTables(real, key -> summary.countKey());
        Selection.Copy copy = selection.of(file, source, keys::without).orElse(null);
        if (copy == null) {
            leaveOut(file, "of no known kind", recorded);
            return;
        }
        List<String> unread = copy.to((block, length, small) -> {
            workers.submit(length, () -> new Rewrite(block.get(), small, hiding), rewrite -> {
                summary.count(rewrite.edits());
                spool.append(rewrite.result());
            });
        });
        if (file.damage() != null) {
            leftOut(real, file.damage());
        }
        Optional<String> harm =
                file.harm(recorded).or(() -> unread.stream().findFirst()).map(hide);
        workers.afterwards(() -> {
            Spool.Entry entry = spool.finish(names.of(real), time);
            files.add(entry);
            fates.put(real, new Fate.Kept(entry.name(), entry.size(), entry.sha256()));
            harm.ifPresent(cause -> damage.put(entry.name(), cause));
        });
    }

    private void leaveOut(InputFile file, String reason, @Nullable String recorded) throws IOException {
        String real = EntryNames.real(file);
        fates.put(real, new Fate.LeftOut("left out by redaction: " + reason));
        leftOut(real, reason);
        file.harm(recorded)
                .or(() -> Optional.of("it is not what its name says")
                        .filter(harm -> file.isNamedManifest() || file.isNamedArchive()))
                .ifPresent(harm -> damage.put(hide.apply(real), hide.apply(harm)));
    }

    @Override
    public void damaged(String name, String cause) {
        leftOut(name, cause);
        damage.put(hide.apply(name), hide.apply(cause));
    }

    private void leftOut(String name, String cause) {
        summary.lost(name, cause);
        losses.append(hide.apply(name + ": " + cause)).append('\n');
    }

    /** All entries, the manifests first. */
    List<Spool.Entry> finish() throws IOException {
        workers.finish();
        List<Spool.Entry> entries = new ArrayList<>();
        for (Manifest manifest : manifests) {
            String name = names.of(manifest.name);
            spool.append(manifest.tree.redacted(
                    text -> hide.apply(selection.withoutPaths(text)),
                    listed -> fateOf(PathNames.folder(manifest.name) + listed, name)));
            entries.add(spool.finish(name, manifest.time));
        }
        if (!damage.isEmpty()) {
            spool.append(DamageList.write(damage));
            entries.add(spool.finish(names.of(DamageList.FILE), Instant.EPOCH));
        }
        entries.addAll(files);
        if (!losses.isEmpty()) {
            spool.append(losses.toString());
            entries.add(spool.finish(names.of(OwnArchive.LEFT_OUT), Instant.EPOCH));
        }
        boolean bundle = manifests.stream()
                .anyMatch(manifest -> PathNames.folder(manifest.name).isEmpty());
        return entries.stream()
                .map(entry -> bundle ? entry.below(TOP_FOLDER) : entry)
                .toList();
    }

    private Fate fateOf(String real, String manifest) {
        Fate fate = fates.getOrDefault(real, new Fate.Absent());
        String folder = PathNames.folder(manifest);
        return fate instanceof Fate.Kept kept && kept.file().startsWith(folder)
                ? new Fate.Kept(kept.file().substring(folder.length()), kept.bytes(), kept.sha256())
                : fate;
    }
}
