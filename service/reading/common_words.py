"""Everyday English words, which tell a sentence from a name or from a question for us."""

from service.reading.words import word_set

# What people call each other, and us.
_PET_NAMES = word_set(
    """dear dears dearie darling love hon honey sweetie sweetheart guys folks everyone everybody all
    yall people friends kids bro bruh dude mate buddy bot"""
)
FAMILY = word_set("mom mum mama dad grandma grandpa")  # a player may be called these too
ADDRESS_WORDS = _PET_NAMES | FAMILY
GRAMMAR_WORDS = word_set(
    """a an the this that these those my your our his her their its i im ive ill id me we us you
    youre he hes she shes it they them is are am was were be been do does did dont doesnt didnt
    have has had got get can cant could will would should shall may might must not no yes and or
    but so if then than of in on at to for from with by about up down out off over now just still
    yet again already here there any some all more most other else even really very too also only
    what whats who whos whose when where why how which because against vs versus"""
)
_OTHER_WORDS = word_set(
    """hello hi hey hiya heya howdy bye goodbye goodnight morning afternoon evening night tonight
    today doing tomorrow yesterday later soon never always sometimes maybe sure sorry thanks thank
    please welcome cheers congrats ready set steady waiting wait coming going gone done finished
    late early first second third last next back home away around outside inside online alive awake
    asleep busy free bored tired sleepy hungry thirsty drunk sick cold hot warm old young new
    lost stuck confused unsure excited nervous scared afraid worried glad happy sad mad angry
    shocked amazed impressed surprised curious serious honest innocent guilty lucky unlucky dead
    doomed toast screwed cooked broke down keen game good great nice cool fine okay alright bad
    terrible awful rubbish useless hopeless slow fast quick fun funny boring easy hard awesome
    amazing brilliant perfect lovely sweet wonderful excellent fantastic super best worst better
    worse right wrong true false real fake fair unfair weird strange silly stupid dumb crazy
    smart clever sneaky big small little long short high low close ahead behind almost nearly
    pretty quite totally definitely actually literally kinda gonna wanna gotta nothing something
    anything everything nobody someone anyone none both one thing stuff time day week month year
    work school class lunch dinner breakfast coffee tea beer wine pizza food bed car bus train
    house place job phone number message text test name friend family baby dog cat man woman
    boy girl money luck life world way idea plan problem question joke mistake deal round
    card cards hand turn table player players winner loser match record rules price trip haircut
    yay wow whoa woo woohoo oops ugh argh huh eh hmm meh yikes omg lol lmao haha hehe idk brb gg
    wtf nah nope yep yeah yup well like want need know think see look say tell make take give come
    go let try help win won lose play hurry stop start keep hang hold bring send guess mean feel
    same whatever anyway agreed exactly indeed absolutely interesting testing
    sup wassup whatsup yo yeet lmk dunno pardon goodness gosh hola helo hallo ciao rusty nosy
    grumpy clueless change names monday tuesday wednesday thursday friday saturday sunday
    american british canadian english irish scottish australian french german spanish italian"""
)
NEVER_NAMES = GRAMMAR_WORDS - {"will", "may"}
COMMON_WORDS = NEVER_NAMES | _PET_NAMES | _OTHER_WORDS
