/** Rewrites the arithmetic of a user's HiveQL expression so that it cannot overflow unnoticed. */
package dev.howdah.render.arithmetic;
