/** Files and folders, on this machine or on a Hadoop file system. */
package dev.howdah.transfer.store;
