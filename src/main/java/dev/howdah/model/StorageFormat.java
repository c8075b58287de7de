package dev.howdah.model;

public enum StorageFormat {
  PARQUET,
  ORC
}
