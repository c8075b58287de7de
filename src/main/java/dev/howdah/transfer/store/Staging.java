package dev.howdah.transfer.store;

import dev.howdah.transfer.BadArguments;
import dev.howdah.transfer.TransferException;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * A hidden folder in which files are written, to reach their target together or not at all.
 *
 * <p>A kill can still fall between two renames. The folder then holds what is needed to undo the
 * first, which the next command on that target does.
 */
public final class Staging implements Closeable {
  private static final String NEW_FILES = "new";
  private static final String OLD_FILES = "old";
  private static final String MOVES = "moves";
  private static final String INSIDE = "_staging-";
  private static final Pattern PART = Pattern.compile("part-[a-z]-(\\d{1,9}).*");
  private static final Pattern OWNER = Pattern.compile("(\\d+)-(\\d+)-\\p{XDigit}+");

  /** On a shared file system a process id proves nothing, so age must show that a writer died. */
  private static final Duration ABANDONED = Duration.ofDays(7);

  private final Location target;
  private final Location folder;

  private Staging(Location target, Location folder) {
    this.target = target;
    this.folder = folder;
  }

  /** For files that become the target, or replace it. */
  public static Staging beside(Location target) throws TransferException {
    return new Staging(target, parentOf(target).child(prefixBeside(target) + owner()));
  }

  /** For files that join those of the target. */
  public static Staging inside(Location target) {
    return new Staging(target, target.child(INSIDE + owner()));
  }

  /** Undoes what killed commands left half done at a target. */
  public static void recover(Location target) throws IOException {
    recover(target, parentOf(target), prefixBeside(target));
    recover(target, target, INSIDE);
  }

  private static void recover(Location target, Location parent, String prefix) throws IOException {
    for (Location entry : parent.isFolder() ? parent.list() : List.<Location>of()) {
      Matcher owner = OWNER.matcher(StringUtils.substringAfter(entry.name(), prefix));
      if (!entry.name().startsWith(prefix) || !owner.matches()) {
        continue;
      }
      Instant started = Instant.ofEpochMilli(Long.parseLong(owner.group(2)));
      boolean wasPublishing = entry.child(OLD_FILES).exists() || entry.child(MOVES).exists();
      boolean old = started.plus(ABANDONED).isBefore(Instant.now());
      if (!isRunning(Long.parseLong(owner.group(1)), started)
          && (entry instanceof LocalLocation || wasPublishing || old)) {
        new Staging(target, entry).close();
      }
    }
  }

  /** A process that began after the folder was made has only inherited the id. */
  private static boolean isRunning(long process, Instant folderMade) {
    return ProcessHandle.of(process)
        .flatMap(running -> running.info().startInstant())
        .filter(start -> start.isBefore(folderMade.plusSeconds(2)))
        .isPresent();
  }

  private static Location parentOf(Location target) throws TransferException {
    return target
        .parent()
        .orElseThrow(() -> new BadArguments("The target cannot be the root of a file system."));
  }

  private static String prefixBeside(Location target) {
    return "_" + target.name() + ".staging-";
  }

  private static String owner() {
    return ProcessHandle.current().pid()
        + "-"
        + System.currentTimeMillis()
        + "-"
        + Integer.toHexString(new Random().nextInt());
  }

  /** Where the files for the target go. */
  public Location files() {
    return folder.child(NEW_FILES);
  }

  /** A place for files that are needed only on the way. */
  public Location scratch() {
    return folder.child("scratch");
  }

  public void createTarget() throws IOException {
    files().moveTo(target);
  }

  public void replaceTarget() throws IOException {
    if (target.exists()) {
      target.moveTo(folder.child(OLD_FILES));
    }
    createTarget();
  }

  /** The names that the parts will have in the target: numbered on from its own. */
  public List<Location> appendedNames() throws IOException {
    int next = 0;
    for (Location existing : target.isFolder() ? target.list() : List.<Location>of()) {
      Matcher part = PART.matcher(existing.name());
      next = part.matches() ? Math.max(next, Integer.parseInt(part.group(1)) + 1) : next;
    }
    List<Location> names = new ArrayList<>();
    for (Location part : parts()) {
      String number = StringUtils.leftPad(String.valueOf(next + names.size()), 5, '0');
      names.add(target.child(part.name().replaceFirst("\\d+", number)));
    }
    return names;
  }

  /** The last move commits: until then, closing takes the earlier ones back. */
  public void appendToTarget(List<Location> names) throws IOException {
    List<Location> parts = parts();
    StringBuilder moves = new StringBuilder();
    for (int i = 0; i < parts.size(); i++) {
      moves.append(parts.get(i).name()).append('/').append(names.get(i).name()).append('\n');
    }
    folder.child(MOVES).write(moves.toString());
    folder.child(MOVES).sync();
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).moveTo(names.get(i));
    }
  }

  private List<Location> parts() throws IOException {
    return files().list().stream().filter(file -> !file.isHidden()).toList();
  }

  @Override
  public void close() throws IOException {
    Location old = folder.child(OLD_FILES);
    if (old.exists() && files().exists() && !target.exists()) {
      old.moveTo(target);
    }
    Location moves = folder.child(MOVES);
    if (moves.exists() && !parts().isEmpty()) {
      for (String move : moves.read().lines().toList()) {
        if (!files().child(StringUtils.substringBefore(move, '/')).exists()) {
          Location appended = target.child(StringUtils.substringAfter(move, '/'));
          appended.moveTo(files().child(StringUtils.substringBefore(move, '/')));
        }
      }
    }
    // First, or a kill within the next step would leave a list of moves without its parts.
    moves.delete();
    folder.delete();
  }
}
