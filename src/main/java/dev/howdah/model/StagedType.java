package dev.howdah.model;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a value travels from the source to Hive, as a field of an Avro record. */
public enum StagedType {
  INT("Integer", LakeType.Simple.INT),
  LONG("Long", LakeType.Simple.BIGINT),
  DOUBLE("Double", LakeType.Simple.DOUBLE),
  STRING("String", LakeType.Simple.STRING),
  BYTES(null, LakeType.Simple.BINARY);

  private final @Nullable String javaType;
  private final LakeType.Simple hiveType;

  StagedType(@Nullable String javaType, LakeType.Simple hiveType) {
    this.javaType = javaType;
    this.hiveType = hiveType;
  }

  /** The name for Sqoop's --map-column-java; bytes must stay unmapped. */
  public Optional<String> javaType() {
    return Optional.ofNullable(javaType);
  }

  public LakeType hiveType() {
    return hiveType;
  }
}
