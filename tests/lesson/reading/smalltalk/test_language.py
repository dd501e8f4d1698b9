import pytest

from jurassic_potions.lesson.levels.smalltalk.methods.objects import printed
from tests.lesson.reading.levels import ROOM, SHELF, evaluated, from_smalltalk, program


def cases(table):
    """Each line is a program, an arrow, and how its value prints."""
    lines = [line.split(" => ") for line in table.strip().split("\n")]
    return pytest.mark.parametrize(("text", "value"), lines, ids=[text for text, _ in lines])


def answer(text):
    value, context = evaluated(text)
    return printed(context, value)


@cases(r"""
2 + 3 * 4 => 20
2 + (3 * 4) => 14
2 + 3 negated => -1
2 max: 1 + 2 squared => 5
1 between: 0 + 1 and: 3 - 1 => true
3-2 => 1
3--2 => 5
3 - -2 => 5
x := 3. x-1 => 2
2*-1 => -2
true | false & false => false
""")
def test_unary_binds_tightest_then_binary_from_the_left_then_keyword(text, value):
    assert answer(text) == value


@cases(r"""
16r1F => 31
-2r101 => -5
2e3 => 2000
'it''s' size => 4
'"no comment"' size => 12
"it's" 1 "a comment" + 2 => 3
{$a. $'. $". $ . $.} => #($a $' $" $  $.)
{#a. #at:put:. #+. #'two words'. #1} => #(#a #at:put: #+ #two words #1)
#(1 -2 $a 'b' #c d at:put: + | nil true) => #(1 -2 $a 'b' #c #d #at:put: #+ #| nil true)
#(1 (2 #(3)) ()) => #(1 #(2 #(3)) #())
#('nil' #nil) => #('nil' #nil)
{} => #()
{1 + 1. {2}.} => #(2 #(2))
""")
def test_literals(text, value):
    assert answer(text) == value


@cases(r"""
| a b | a := b := 2. a + b => 4
|| 1 => 1
a _ 1. b:=2. c ← 3. d_ 4. a + b + c + d => 10
my_jar := 1. żaba := 2. my_jar + żaba => 3
a := 1. | b | b := a. b => 1
(a := 2) + a => 4
a := nil. a => nil
1. 2.. 3. => 3
^ 1. 2 => 1
#(1 2 3) do: [:n | n = 2 ifTrue: [^ n]]. 0 => 2
OrderedCollection new add: 1; add: 2; yourself => an OrderedCollection(1 2)
OrderedCollection new add: 1; add: 2 => 2
3 + 4; * 10 => 30
3 negated abs; + 1; squared + 1 => 10
""")
def test_statements_variables_and_cascades(text, value):
    assert answer(text) == value


@cases(r"""
[] value => nil
[:a] value: 1 => nil
[:a :b | a - b] value: 5 value: 3 => 2
[:a:b:c:d:e|e] value: 1 value: 2 value: 3 value: 4 value: 5 => 5
[:a :b | a - b] valueWithArguments: #(5 3) => 2
[:a :b | ] numArgs => 2
[| t | t := 1. t + 1] value => 2
[:a | | t | t := a. t] value: 1 => 1
[:a || t | t := a. t] value: 1 => 1
t := 1. [| t | t := 2] value. t => 1
[fresh := 2] value. fresh => 2
new := [| n | n := 0. [n := n + 1]]. a := new value. a value. {a value. new value value} => #(2 1)
(#(1 2) collect: [:n | [n]]) collect: [:it | it value] => #(1 2)
f := [:n | n = 0 ifTrue: [0] ifFalse: [(f value: n - 1) + n]]. f value: 900 => 405450
""")
def test_blocks_are_closures(text, value):
    assert answer(text) == value


@cases(r"""
{true ifTrue: [1]. false ifTrue: [1]. true ifFalse: [1]. false ifFalse: [1]} => #(1 nil nil 1)
{true ifTrue: [1] ifFalse: [2]. true ifFalse: [1] ifTrue: [2]. true ifTrue: 3} => #(1 2 3)
{false and: [1 / 0]. true and: [false]} => #(false false)
{true or: [1 / 0]. false or: [false]} => #(true false)
{true not. true & false. false | true. true xor: true} => #(false false true false)
{nil isNil. 1 isNil. 1 notNil. nil ifNil: [1]. 2 ifNil: [1]} => #(true false true 1 2)
{nil ifNotNil: [1]. 2 ifNotNil: [:n | n + 1]. 2 ifNil: [0] ifNotNil: [1]} => #(nil 3 1)
{nil ifNotNil: [1] ifNil: [0]. 2 ifNotNil: [:n | n] ifNil: [0]. 1 isNotNil} => #(0 2 true)
n := 0. [n < 3] whileTrue: [n := n + 1]. n => 3
n := 0. [n = 3] whileFalse: [n := n + 1]. n => 3
n := 0. [(n := n + 1) < 3] whileTrue. [(n := n + 1) > 5] whileFalse. n => 6
n := 0. [(n := n + 1) = 4 ifTrue: [^ n]] repeat => 4
n := 0. 3 timesRepeat: [n := n + 2]. -1 timesRepeat: [n := 0]. n => 6
s := ''. 1 to: 3 do: [:n | s := s, n printString]. 1 to: 0 do: [:n | s := '']. s => '123'
s := ''. 7 to: 1 by: -3 do: [:n | s := s, n printString]. s => '741'
{1 to: 3. 1 to: 6 by: 2. 3 to: 1 by: -1} => #(#(1 2 3) #(1 3 5) #(3 2 1))
{1 to: 0. 1 to: 5 / 2} => #(#() #(1 2))
""")
def test_branches_and_loops(text, value):
    assert answer(text) == value


@cases(r"""
{6 / 3. 7 / 2. 7 / 2 * 2} => #(2 (7/2) 7)
{-7 // 2. -7 \\ 2. -7 % 2. -7 quo: 2. -7 rem: 2. 7 quo: -2} => #(-4 1 1 -3 -1 -3)
h := -5 / 2. {h floor. h ceiling. h truncated. h asInteger. h rounded} => #(-3 -2 -2 -2 -3)
{(5 / 2) rounded. (1 / 3) rounded. 0 rounded. 4 rounded} => #(3 0 0 4)
{2 raisedTo: 70. 2 raisedTo: -1} => #(1180591620717411303424 (1/2))
{-3 abs. -3 sign. 2 min: 1. 0 isZero. 3 even. -3 odd} => #(3 -1 1 true false true)
{1 < 2. 1 > 2. 2 <= 2. 1 >= 2. 1 = 1. 1 ~= 1} => #(true false true false true false)
{1 = true. 0 = false. 1 = '1'. nil = nil} => #(false false false true)
{'a' = 'a'. 'a' == 'a'. #a == #a. $a == $a. 1 ~~ 2} => #(true false true true true)
{#(1 'a') = {1. 'a'}. #(1) = #(2). #(1) = #(1 1). #(1) == #(1)} => #(true false false false)
""")
def test_arithmetic_and_comparison(text, value):
    assert answer(text) == value


@cases(r"""
{Array new. Array new: 2. Array new: 2 withAll: 0} => #(#() #(nil nil) #(0 0))
OrderedCollection new: 5 => an OrderedCollection()
Array with: 1 with: 2 with: 3 with: 4 with: 5 with: 6 with: 7 => #(1 2 3 4 5 6 7)
(OrderedCollection with: 1), (Array withAll: 'ab') => an OrderedCollection(1 $a $b)
Array new add: 1; addAll: #(2 3); addFirst: 0; addLast: 4; yourself => #(0 1 2 3 4)
a := {1}. a addAll: a. a do: [:n | a add: n]. a => #(1 1 1 1)
a := {1. 2. 3}. {a removeFirst. a removeLast. a} => #(1 3 #(2))
a := {1. 2}. {a at: 1 put: 5. a at: 1. a size. a first. a last} => #(5 5 2 5 2)
a := {1}. a copy add: 2. a asArray add: 3. a => #(1)
a := #(4 5 6). {a second. a third. a indexOf: 6. a indexOf: 7. a includes: 4} => #(5 6 3 0 true)
a := #(4 5 6). {a copyFrom: 2 to: 2. a allButFirst. a allButLast} => #(#(5) #(5 6) #(4 5))
{#(1) allButFirst. #(1) copyWith: 2. #(1 2) reversed} => #(#() #(1 2) #(2 1))
{#() isEmpty. '' notEmpty} => #(true false)
#(1 2) asOrderedCollection collect: [:n | n * n] => an OrderedCollection(1 4)
a := #(1 2 3). {a select: [:n | n odd]. a reject: [:n | n odd]} => #(#(1 3) #(2))
a := #(1 2 3). {a detect: [:n | n > 1]. a detect: [:n | n > 3] ifNone: [0]} => #(2 0)
#(1 2 3) inject: 10 into: [:sum :n | sum - n] => 4
#(1 2) with: #(3 4) collect: [:a :b | a - b] => #(-2 -2)
r := {}. #(1 2) with: 'ab' do: [:a :b | r add: a; add: b]. r => #(1 $a 2 $b)
r := {}. 'ab' doWithIndex: [:it :n | r add: it; add: n]. r => #($a 1 $b 2)
r := {}. 'ab' keysAndValuesDo: [:n :it | r add: it; add: n]. r => #($a 1 $b 2)
r := {}. #(1 2) do: [:n | r add: n] separatedBy: [r add: 0]. r => #(1 0 2)
r := {}. #(1 2) reverseDo: [:n | r add: n]. r => #(2 1)
""")
def test_collections(text, value):
    assert answer(text) == value


@cases(r"""
{#(1 2 3) first: 2. #(1 2 3) last: 2. 'abc' first: 3. 'abc' last: 0} => #(#(1 2) #(2 3) 'abc' '')
a := {1. 'b'. 1}. {a remove: 1. a} => #(1 #('b' 1))
a := {1}. {a remove: 2 ifAbsent: [0]. a remove: 2 ifAbsent: nil. a} => #(0 nil #(1))
a := {4. 5. 6. 7}. {a removeAt: 2. a removeAll: #(7 4). a} => #(5 #(7 4) #(6))
a := {1. 2}. b := a copy. a removeAll: a. b removeAll. {a. b} => #(#() #())
""")
def test_taking_and_removing(text, value):
    assert answer(text) == value


JARS = "d := {#a -> 1. #b -> 2} asDictionary. r := {}. "


@cases(r"""
{d at: #a. d at: #c put: 3. d at: #a put: 0. d} => #(1 3 0 a Dictionary(#a->0 #b->2 #c->3))
{d at: #a ifAbsent: [0]. d at: #c ifAbsent: [0]. d at: #c ifAbsent: nil} => #(1 0 nil)
{d at: #a ifAbsentPut: [0]. d at: #c ifAbsentPut: [0]. d values} => #(1 0 #(1 2 0))
{d at: #b ifPresent: [:n | n + 1]. d at: #c ifPresent: [:n | n]} => #(3 nil)
d at: #c ifPresent: [1] ifAbsent: [0] => 0
d at: #a put: nil. {d at: #a ifAbsent: [0]. d includesKey: #a} => #(nil true)
{d removeKey: #a. d removeKey: #a ifAbsent: [0]. d includesKey: #a} => #(1 0 false)
{d keys. d associations. d size. d isEmpty} => #(#(#a #b) #(#a->1 #b->2) 2 false)
{d includes: 2. d includes: #a. d keyAtValue: 2. d keyAtValue: 3} => #(true false #b nil)
d add: #c -> 3; addAll: (Dictionary with: #e -> 4); addAll: {#a -> 5}; values => #(5 2 3 4)
d keysAndValuesDo: [:k :v | r add: k; add: v. d removeKey: k]. r => #(#a 1 #b 2)
add := [:x | r add: x]. d do: add; keysDo: add; associationsDo: add. r => #(1 2 #a #b #a->1 #b->2)
d collect: [:n | d removeKey: d keys last. n * 2] => a Dictionary(#a->2 #b->4)
{d select: #odd. d reject: #odd} => #(a Dictionary(#a->1) a Dictionary(#b->2))
{d detect: #even. d inject: 0 into: #+} => #(2 3)
d copy at: #a put: 9. d at: #a => 1
{d = (Dictionary newFrom: d associations reversed). d = (d collect: #negated)} => #(true false)
{Dictionary new: 5. Dictionary with: 1 -> 2 with: 1 -> 3} => #(a Dictionary() a Dictionary(1->3))
p := Association key: 1 value: 2. {p key. p value. p = (1->2). p = (1->3)} => #(1 2 true false)
1 + 1 -> 3 -> 4 => 2->3->4
""")
def test_dictionaries_and_associations(text, value):
    assert answer(JARS + text) == value


def test_keys_are_the_same_just_when_they_are_equal():
    keys = """{1. 2 / 2. 1 / 2. true. 0. false. nil. '1'. #1. $1. 'A'. a. a + b. a + b. []. [].
        #(1). {1}. #(true). #(1) asOrderedCollection. 1 -> 2. 1 -> 2. #(1 2). #(). Dictionary new.
        Dictionary new. Array. GameLevel map: {} ingredients: {} speed: 1}"""
    disagreements = f"""{SHELF} keys := {keys}. r := {{}}.
        keys do: [:x | keys do: [:y |
            ((Dictionary with: x -> 0) includesKey: y) = (x = y) ifFalse: [r add: x -> y]]]. r"""
    assert answer(disagreements) == "#()"


@cases(r"""
#('a' 'bc') collect: #size => #(1 2)
{#(1 2 3) select: #odd. #(1 2) detect: #even. #(2 3) inject: 1 into: #*} => #(#(1 3) 2 6)
#(1 5) with: #(4 2) collect: #max: => #(4 5)
{-2 ifNotNil: #abs. #abs value: -2. #between:and: value: 2 value: 1 value: 3} => #(2 2 true)
{[1]. [2]} collect: #value => #(1 2)
{#abs value. true ifTrue: #abs} => #(#abs #abs)
""")
def test_a_symbol_stands_for_a_block(text, value):
    assert answer(text) == value


@cases(r"""
Transcript show: 'a'; cr; tab; print: 1; showCr: 'b'; flush => Transcript
{3 printNl + 1. 'a' displayNl. nil print} => #(4 'a' nil)
""")
def test_printing_shows_nothing(text, value, capsys):
    assert answer(text) == value
    assert capsys.readouterr() == ("", "")


@cases(r"""
'ab', 'c', #d => 'abcd'
{String new. String new: 2. String new: 3 withAll: $#} => #('' '  ' '###')
{String with: $a with: $b. String withAll: #($c)} => #('ab' 'c')
{'abc' size. 'abc' at: 2. 'abc' first. 'abc' last} => #(3 $b $a $c)
s := 'abc'. t := s copy. t at: 2 put: $#. {s. t} => #('abc' 'a#c')
{'ab' collect: [:c | c asUppercase]. 'ab' collect: [:c | c value]} => #('AB' #(97 98))
{'a1e' select: [:c | c isVowel]. 'a1' reject: [:c | c isDigit]} => #('ae' 'a')
{'ab' asArray. 'ab' reverse. 'abc' copyFrom: 2 to: 3} => #(#($a $b) 'ba' 'bc')
{'aB' asUppercase. 'aB' asLowercase. 'a' asSymbol. #a asString} => #('AB' 'ab' #a 'a')
{'a' < 'b'. $b <= $a. $a isLetter. $A asLowercase} => #(true false true $a)
{65 asCharacter. Character value: 66. Character space. $a asString} => #($A $B $  'a')
{12 printString. 'a' printString. 'a' displayString. nil asString} => #('12' '''a''' 'a' 'nil')
""")
def test_strings_are_collections_too(text, value):
    assert answer(text) == value


@cases(r"""
(a + b) == (a + b) => true
(a + b) = (b + a) => false
(a after: 2) == (a after: 2) => true
a + b + c => ((A+B)+C)
a + b after: 3 => (A+B)@3
{a poisons. b wins. c explodes: 1. d splash: 1. a description: 'Ash'} => #(A B C D A)
a description: 'First'; description: 'Last'; description => 'Last'
{a name. (a + b) name} => #('ash' nil)
#('E' $F #G) collect: [:mark | Ingredient new: 'Elm' mark: mark] => #(E F G)
""")
def test_substances(text, value):
    assert answer(SHELF + text) == value


def test_a_map_can_be_worked_out_or_be_one_string():
    ending = "a wins. ^ GameLevel map: rows ingredients: {a. b. c. d} speed: 1."
    one_string = "rows := '{}' lines.".format("\n".join(ROOM))
    characters = one_string + "rows := rows collect: [:row | row asArray]."
    for rows in (one_string, characters):
        assert from_smalltalk(program(rows + ending))[0].rows == ROOM


def test_a_level_may_take_the_name_of_a_global_for_a_variable():
    assert answer("| Transcript | Transcript := 1. Dictionary := 2. Transcript + Dictionary") == "3"


def test_a_level_can_be_named():
    named = program().replace("GameLevel", "(GameLevel") + ") name: 'Cellar'"
    assert from_smalltalk(named)[0].name == "Cellar"
