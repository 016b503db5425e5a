//! The code of each error and notice. Programs rely on the names, so none changes or is reused.
//! docs/messages.md says what each means.

use super::status::Status;

macro_rules! codes {
    ($($status:ident { $($code:ident = $name:literal,)* })*) => {
        // Some belong to a feature that a build may leave out.
        #[allow(dead_code)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Code {
            $($($code,)*)*
        }

        impl Code {
            pub(crate) fn name(self) -> &'static str {
                match self {
                    $($(Self::$code => $name,)*)*
                }
            }

            /// The status of an error that has this code.
            pub(super) fn status(self) -> Status {
                match self {
                    $($(Self::$code => Status::$status,)*)*
                }
            }
        }
    };
}

codes! {
    InvalidArgument {
        NullArgument = "null-argument",
        NotUtf8 = "not-utf8",
        OutOfRange = "out-of-range",
        UnknownConstant = "unknown-constant",
        UnknownOption = "unknown-option",
        UnknownName = "unknown-name",
        UnknownEncoding = "unknown-encoding",
        BadNumber = "bad-number",
        BadSize = "bad-size",
        BadPaper = "bad-paper",
        BadColor = "bad-color",
        NoSuchPage = "no-such-page",
        BadLanguage = "bad-language",
        BadWording = "bad-wording",
        BadPassage = "bad-passage",
        BadText = "bad-text",
        NoLetter = "no-letter",
        NoDirections = "no-directions",
        OptionsClash = "options-clash",
        NotABook = "not-a-book",
        FormatNeeded = "format-needed",
        SameFile = "same-file",
        MissingClues = "missing-clues",
        MissingPictures = "missing-pictures",
        SameClue = "same-clue",
        NoWordsGiven = "no-words-given",
        NoUsableWord = "no-usable-word",
        TooFewWords = "too-few-words",
        NoBuiltinList = "no-builtin-list",
        BlockedWordTooShort = "blocked-word-too-short",
        FoldedIntoOne = "folded-into-one",
        NoSuchColumn = "no-such-column",
        NoSuchSheet = "no-such-sheet",
        NoSuchList = "no-such-list",
        NoSuchWord = "no-such-word",
        NotALetter = "not-a-letter",
        OutsideGrid = "outside-grid",
        WrongKind = "wrong-kind",
        NoSuchPlace = "no-such-place",
        WrongLength = "wrong-length",
    }
    InvalidData {
        NoWords = "no-words",
        WordTooShort = "word-too-short",
        ControlCharacter = "control-character",
        WrongEncoding = "wrong-encoding",
        WrongFileType = "wrong-file-type",
        WrongFormat = "wrong-format",
        Damaged = "damaged",
        Password = "password",
        OpenQuote = "open-quote",
        BadJson = "bad-json",
        BadGrid = "bad-grid",
        BadFont = "bad-font",
        BadPicture = "bad-picture",
        EmptyShape = "empty-shape",
        EmptyIntro = "empty-intro",
        UnclearColumn = "unclear-column",
        UnclearSheet = "unclear-sheet",
        UnclearLists = "unclear-lists",
        NoTitle = "no-title",
        ColumnClash = "column-clash",
        ZeroSize = "zero-size",
    }
    Io {
        CannotRead = "cannot-read",
        CannotWrite = "cannot-write",
    }
    Limit {
        PastLimit = "past-limit",
    }
    Impossible {
        WordTooLong = "word-too-long",
        TooFewCells = "too-few-cells",
        TooManyCells = "too-many-cells",
        MessageMisfits = "message-misfits",
        MessageLettersMissing = "message-letters-missing",
        NothingToSolve = "nothing-to-solve",
        GridTooLarge = "grid-too-large",
        TooLongForPage = "too-long-for-page",
        NoFontForLetter = "no-font-for-letter",
        ListsFailed = "lists-failed",
    }
    GaveUp {
        NoFitFound = "no-fit-found",
        AlwaysBlocked = "always-blocked",
        AlwaysRepeated = "always-repeated",
        MessageNotFitted = "message-not-fitted",
        NoSizeForMessage = "no-size-for-message",
        TooFewCopies = "too-few-copies",
    }
    Cancelled {
        Cancelled = "cancelled",
    }
    TimedOut {
        TimedOut = "timed-out",
    }
    InvalidState {
        GameOver = "game-over",
        GameBegun = "game-begun",
        FoundAlready = "found-already",
        LetterFixed = "letter-fixed",
        NoAdvice = "no-advice",
    }
    Unsupported {
        NotInThisBuild = "not-in-this-build",
        NewerVersion = "newer-version",
    }
    Internal {
        InternalFault = "internal-fault",
    }
    // Notices.
    Ok {
        GuessedEncoding = "guessed-encoding",
        GuessedColumns = "guessed-columns",
        GuessedSheet = "guessed-sheet",
        TookHeader = "took-header",
        TookTitle = "took-title",
        TookSize = "took-size",
        TookPairs = "took-pairs",
        MayBeHeader = "may-be-header",
        MayBePairs = "may-be-pairs",
        RecurringMark = "recurring-mark",
        KeptSentences = "kept-sentences",
        KeptOneList = "kept-one-list",
        KeptCommas = "kept-commas",
        KeptSpaces = "kept-spaces",
        KeptUnmarked = "kept-unmarked",
        SkippedNoWord = "skipped-no-word",
        SkippedComments = "skipped-comments",
        SkippedFormulas = "skipped-formulas",
        SkippedErrors = "skipped-errors",
        SkippedHidden = "skipped-hidden",
        SkippedHeadings = "skipped-headings",
        SkippedSentences = "skipped-sentences",
        SkippedFiles = "skipped-files",
        ItemNumbers = "item-numbers",
        LocalDates = "local-dates",
        UnusedColumns = "unused-columns",
        SharedClue = "shared-clue",
        SpellingDictionary = "spelling-dictionary",
        ReadPuzzleAsList = "read-puzzle-as-list",
        NoWorkbook = "no-workbook",
        MergedRepeats = "merged-repeats",
        SharedPlace = "shared-place",
        SingleLetters = "single-letters",
        FoldedAccents = "folded-accents",
        LooksTurkish = "looks-turkish",
        OtherLengths = "other-lengths",
        KeptBlocked = "kept-blocked",
        BlockedMayBeDrawn = "blocked-may-be-drawn",
        Unmixed = "unmixed",
        Striped = "striped",
        BlurredShape = "blurred-shape",
        FewDecoys = "few-decoys",
        StandsApart = "stands-apart",
        ClueHoldsAnswer = "clue-holds-answer",
        MoreGiven = "more-given",
        UnusedOptions = "unused-options",
        ThemeInOtherLanguage = "theme-in-other-language",
        TrimSize = "trim-size",
        CoverArtSize = "cover-art-size",
        TallPicture = "tall-picture",
        RecurringWords = "recurring-words",
        SkippedKind = "skipped-kind",
        GridAsShape = "grid-as-shape",
        BesideGrid = "beside-grid",
        ListOverflows = "list-overflows",
        SmallLargePrint = "small-large-print",
        TinyLetters = "tiny-letters",
        TinySolutions = "tiny-solutions",
        PageCount = "page-count",
        BlankSpine = "blank-spine",
        BlurredPicture = "blurred-picture",
        FontNotSaved = "font-not-saved",
        KeptFirstFrontMatter = "kept-first-front-matter",
        KeptFirstPageOptions = "kept-first-page-options",
    }
}
