//! How much a file may hold. Each limit is checked before the work that it bounds.

/// The largest file that is read.
pub const MAX_BYTES: usize = 2 * 1024 * 1024;
/// The most participants that one file may hold.
pub const MAX_BLOCKS: usize = 500;
/// The furthest row and column of a table that may have anything in them.
pub const MAX_ROWS: usize = 5000;
pub const MAX_COLUMNS: usize = 200;
/// The most cells in a table or a worksheet, counting each row up to its last that is filled.
pub const MAX_CELLS: usize = 100_000;
/// The most bytes in a cell, or in one piece of text on a sheet.
pub const MAX_TEXT: usize = 20_000;
/// The most that a workbook may unpack to.
pub const MAX_UNPACKED: usize = 4 * 1024 * 1024;
/// How deep JSON may nest. The parser itself holds to this.
pub const MAX_DEPTH: usize = 127;
/// The most objects in a JSON file, or values in a TOML file. Each takes a hundred times its size in memory.
pub const MAX_OBJECTS: usize = 80_000;
