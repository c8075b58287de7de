/** Oozie, Hive and Pig embedded in this JVM, over a lake in a folder. */
package dev.howdah.local;
