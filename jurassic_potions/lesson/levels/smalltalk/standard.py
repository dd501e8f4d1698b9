"""Names from Smalltalk-80, Squeak, Pharo and GNU Smalltalk that levels do not support.

Whoever writes one has not misspelt anything, and must not be offered another word.
"""

from fractions import Fraction

from jurassic_potions.lesson.levels.smalltalk.values import (
    CLASSES,
    GLOBALS,
    Association,
    Block,
    Character,
    Class,
    Collection,
    Dictionary,
    String,
    Value,
)


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


STANDARD_GLOBALS = _names("""
    self super thisContext Smalltalk Processor Display Sensor World Compiler
    Object ProtoObject Class Behavior Metaclass Trait UndefinedObject Boolean True False
    BlockClosure BlockContext Message Process Semaphore Delay Mutex
    Magnitude Number Integer SmallInteger LargePositiveInteger Fraction Float ScaledDecimal Random
    Date Time DateAndTime Duration Point Rectangle Color Form Morph UUID
    Collection SequenceableCollection ArrayedCollection Set IdentitySet Bag Interval Heap Stack
    SortedCollection LinkedList SharedQueue ByteArray WordArray RunArray Array2D Matrix
    IdentityDictionary OrderedDictionary SmallDictionary LookupTable
    Symbol ByteString WideString Text
    Stream ReadStream WriteStream ReadWriteStream FileStream File FileDirectory FileSystem
    Exception Error Warning Notification ZeroDivide MessageNotUnderstood
""")

_OBJECT = _names("""
    class species hash identityHash copy shallowCopy deepCopy postCopy size basicSize basicAt:
    isKindOf: isMemberOf: respondsTo: isString isSymbol isNumber isInteger isFraction isFloat
    isArray isCollection isDictionary isCharacter isBlock isClosure isClass isEmptyOrNil
    perform: perform:with: perform:with:with: perform:with:with:with: perform:withArguments:
    printOn: storeOn: storeString storeNl printStringLimitedTo: displayOn: className
    inspect explore browse halt halt: log logCr logCr: trace traceCr crTrace inform: notify:
    error: assert: assert:description: doesNotUnderstand: subclassResponsibility
    in: as: become: instVarAt: instVarNamed: caseOf: caseOf:otherwise: asOrderedCollection
    ifNotNilDo: ifNil:ifNotNilDo: ifNotNilDo:ifNil:
""")

_CLASS = _names("""
    new new: basicNew name superclass selectors comment category allInstances
    newFrom: new:streamContents: streamContents: newFromPairs: newFromKeys:andValues: empty
    cr lf crlf tab nl escape backspace digitValue: codePoint: value: fromString: readFrom:
""")

_BOOLEAN = _names("eqv: ==> asBit asInteger and:and: and:and:and: or:or: or:or:or:")

_BLOCK = _names("""
    cull: cull:cull: cull:cull:cull: valueWithPossibleArgs: valueWithExit argumentCount
    on:do: ensure: ifCurtailed: ifError: doWhileTrue: doWhileFalse:
    fork forkAt: newProcess timeToRun bench assert
""")

_NUMBER = _names("""
    ** @ & | << >> sqrt sqrtFloor cubed exp ln log: floorLog: sin cos tan arcSin arcCos arcTan
    reciprocal factorial gcd: lcm: isPrime isPowerOfTwo isDivisibleBy: raisedToInteger:
    positive negative strictlyPositive numerator denominator integerPart fractionPart
    roundTo: roundUpTo: roundDownTo: truncateTo: round: min:max: closeTo: atRandom atRandom:
    bitAnd: bitOr: bitXor: bitShift: bitInvert bitAt: highBit lowBit
    asFloat asFraction asNumber asScaledDecimal: asPoint asWords asCharacterDigit
    printString: printStringBase: printPaddedWith:to: printStringPadded: printStringRadix:
    printStringHex printStringRoman printShowingDecimalPlaces: radix: hex
    to: to:by: to:do: to:by:do: to:collect: even odd seconds milliSeconds minutes
""")

_CHARACTER = _names("""
    asciiValue codePoint charCode digitValue isUppercase isLowercase isSeparator isAlphaNumeric
    isPunctuation isSpecial uppercase lowercase to: between:and: min: max: sameAs:
""")

_COLLECTION = _names("""
    asSet asBag asIdentitySet asSortedCollection asSortedCollection: asSortedArray asByteArray
    asDictionary asOrderedDictionary asCommaString sorted sorted: isNotEmpty
    ifEmpty: ifNotEmpty: ifEmpty:ifNotEmpty: ifNotEmpty:ifEmpty: ifNotEmptyDo:
    allSatisfy: anySatisfy: noneSatisfy: contains: count: occurrencesOf: anyOne atRandom
    includesAll: includesAny: includesAllOf: includesAnyOf: identityIncludes:
    sum sum: sumNumbers: max max: min min: average median detectMax: detectMin: detectSum:
    detect:ifFound: detect:ifFound:ifNone: reduce: fold: flatCollect: gather: flatten flattened
    groupedBy: groupBy: groupBy:having: collect:as: collect:thenSelect: collect:thenDo:
    select:thenCollect: select:thenDo: reject:thenCollect: reject:thenDo:
    collectWithIndex: withIndexCollect: doWithIndex: withIndexDo: do:without:
    union: intersection: difference: copyWithout: copyWithoutAll: copyEmpty removeAllSuchThat:
    removeAll removeAllFoundIn: addIfNotPresent: add:withOccurrences: ,
""")

_SEQUENCE = _COLLECTION | _names("""
    fourth fifth sixth seventh eighth ninth middle allButFirst: allButLast: before: after:
    at:ifAbsent: atAll: atAllPut: atAll:put: atWrap: atPin: atLast: swap:with: keys keysDo:
    indexOf:ifAbsent: indexOf:startingAt: lastIndexOf: identityIndexOf: indexOfSubCollection:
    findFirst: findLast: beginsWith: endsWith: startsWith: hasEqualElements:
    copyFrom: copyUpTo: copyUpToLast: copyAfter: copyAfterLast: copyWithFirst:
    copyReplaceAll:with: copyReplaceFrom:to:with: copyReplacing:withObject:
    replaceAll:with: replaceFrom:to:with: replaceFrom:to:with:startingAt:
    sort sort: sortBy: isSorted shuffle shuffled reverseInPlace withoutDuplicates removeDuplicates
    pairsDo: pairsCollect: overlappingPairsDo: combinations:atATimeDo: permutationsDo:
    from:to:do: from:to:put: allButFirstDo: allButLastDo: reverseWithIndexDo:
    add:after: add:before: add:afterIndex: add:beforeIndex: addAllFirst: addAllLast:
    insert:before: removeFirst: removeLast: removeIndex:
    readStream writeStream join join: joinUsing: joinSeparatedBy: split: splitOn: splitBy:
""")

_STRING = _SEQUENCE | _names("""
    asNumber asInteger asCharacter asText asDate asFileReference capitalized uncapitalized
    substrings substrings: subStrings subStrings: findTokens: tokenize: linesDo: lineCount
    trim trimmed trimBoth trimLeft trimRight trimSeparators withBlanksTrimmed withCRs
    includesSubstring: findString: findString:startingAt: match: matchesRegex: sameAs: compare:
    format: expandMacros expandMacrosWith: bindWith: bindWith:with: % between:and:
    padLeftTo: padLeftTo:with: padRightTo: padRightTo:with: padded:to:with: truncateTo: repeat:
    isAllDigits translateToUppercase translateToLowercase withoutPrefix: withoutSuffix:
    numArgs keywords cull:
""")

_DICTIONARY = _COLLECTION | _names("""
    associationAt: associationAt:ifAbsent: associationsSelect: includesAssociation:
    keyAtValue:ifAbsent: keyAtIdentityValue: keyForIdentity: keysSortedSafely keysInOrder
    at:update: at:update:initial: at:ifPresent:ifAbsentPut: keysAndValuesRemove: removeKeys:
""")

_TRANSCRIPT = _names("tab: space: crtab crtab: next:put: ensureCr critical: contents close store:")

_BY_KIND: dict[object, frozenset[str]] = {
    bool: _BOOLEAN,
    Block: _BLOCK,
    int: _NUMBER,
    Fraction: _NUMBER,
    Character: _CHARACTER,
    String: _STRING,
    Collection: _SEQUENCE,
    Dictionary: _DICTIONARY,
    Association: _names("key: value: key:value: < > <= >="),
    **dict.fromkeys([*CLASSES.values(), *GLOBALS.values()], _CLASS),
    GLOBALS["Transcript"]: _TRANSCRIPT,
    # These are the game's own, so `Ingredient new:` is `new:mark:` with a part forgotten.
    CLASSES["Ingredient"]: frozenset(),
    CLASSES["GameLevel"]: frozenset(),
}


def is_standard_message(receiver: Value, selector: str) -> bool:
    """Return whether a full Smalltalk would understand a message that a level does not."""
    # There are many ways to define a class, and each begins like this.
    if type(receiver) is Class and selector.startswith("subclass:"):
        return True
    kind = receiver if type(receiver) is Class else type(receiver)
    return selector in _OBJECT or selector in _BY_KIND.get(kind, ())
