package dev.howdah.transfer;

import dev.howdah.transfer.args.Arguments;
import dev.howdah.transfer.args.Flag;
import dev.howdah.transfer.store.Location;
import dev.howdah.transfer.store.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One command line in its surroundings. */
public record Invocation(Arguments given, Host host, Locations locations) {
  public static Invocation of(Arguments given, Host host, Path workingFolder) throws BadArguments {
    List<Path> files = new ArrayList<>(host.hadoopFiles());
    Optional<Path> further = given.optional(Flag.CONF).map(workingFolder::resolve);
    if (further.filter(file -> !Files.isRegularFile(file)).isPresent()) {
      throw new BadArguments("There is no file " + further.get() + ", which --conf names.");
    }
    further.ifPresent(files::add);
    Map<String, String> settings = new HashMap<>(host.hadoopSettings());
    settings.putAll(given.settings());
    given.optional(Flag.FS).ifPresent(uri -> settings.put("fs.defaultFS", uri));
    return new Invocation(given, host, new Locations(workingFolder, files, settings));
  }

  public Location location(Flag flag) throws IOException {
    return locations.resolve(given.required(flag));
  }

  /** Tells the user what was done. */
  public void say(String line) {
    host.terminal().err().println(line);
  }

  /** A count with its noun, such as "1 row" or "1,200 rows". */
  public static String count(long number, String noun) {
    String digits = Long.toString(number).replaceAll("(?<=\\d)(?=(\\d{3})+$)", ",");
    return digits + " " + noun + (number == 1 ? "" : "s");
  }
}
