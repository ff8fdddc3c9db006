import type { Phrasebook } from "../cue.ts";

const formality: Phrasebook = {
  hints: "正式|书面|严肃|专业|敬语|随意|轻松|口语|朋友|官方|拘|正经|随便|接地气|客气|生硬|官腔|庄重|死板",
  phrases: {
    "TONE.FORMAL.HIGH": {
      manner: ["用(?:正式|书面|严肃|专业)的?(?:语气|口吻|措辞)"],
      quality: [
        "正式|书面[语化]?|严肃|庄重|敬语|(?<=(?:语气|口吻|措辞|用词|说话).{0,4})专业|专业(?=.{0,3}(?:语气|口吻|措辞))",
      ],
      fault: ["官方|官腔|拘谨|拘束|一本正经|生硬|死板|(?<=[么太])客气"],
    },
    "TONE.FORMAL.LOW": {
      idiom: ["[像当跟].{0,3}朋友(?:一样|那样|似的|聊天)|把我当朋友"],
      manner: ["用(?:轻松|随意|口语化?)的?(?:语气|口吻)"],
      quality: ["随意|轻松|口语化?|接地气|随便(?=一?[点些])"],
    },
  },
};

const directness: Phrasebook = {
  hints:
    "直|犀利|毒舌|情面|面子|客套|夸|奉承|马屁|恭维|道歉|委婉|温[柔和]|鼓励|弯|严厉|尖锐|耐心|迎合|附和|讨好|一针|打击|顺着|凶|好听",
  phrases: {
    "TONE.DIRECT.HIGH": {
      idiom: [
        "(?:有话|有问题|有错|有什么|错了)就?直说|直言不讳|一针见血|实话实说|不留情面|(?:不用|别|不要|不必)(?:给我)?(?:留情面|留面子|顾及我的?(?:面子|感受))|直接(?:指出|批评|怼)(?:我的)?(?:问题|错误|不足)?",
      ],
      quality: ["犀利|毒舌|尖锐|严厉|直白|直率|坦率|直说|(?<=太)直接|直接(?=一?[点些]|的(?:反馈|批评|意见))"],
      fault: ["打击我|凶"],
    },
    "TONE.DIRECT.LOW": {
      idiom: ["多鼓励"],
      quality: ["委婉|温柔|温和|鼓励[式性]?|有?耐心"],
      fault: [
        "客套话?|夸奖?|奉承|拍我?马屁|彩虹屁|恭维|道歉|拐弯抹角|绕弯子?|迎合|附和|讨好|顺着我|好听的话?",
      ],
    },
  },
};

const lists: Phrasebook = {
  hints: "列表|分点|分条|要点|条列|列点|项目符号|段|bullet|逐条|一条条",
  phrases: {
    "FORMAT.BULLETS.HIGH": {
      manner: [
        "分[点条](?:列出|罗列)?|(?:用|以)(?:列表|要点|项目符号)(?=的?(?:形式|方式)|来?(?:回答|回复|列|呈现|总结|讲|说))",
      ],
      quality: ["(?:要点|无序)?列表|项目符号|条列式?|列要?点|要点式|一条条|bullet(?: point)?s?"],
    },
    "FORMAT.BULLETS.LOW": {
      manner: ["用(?:连贯|完整|自然)?的?(?:段落|自然段)"],
      quality: ["(?:连贯|完整|自然)?的?段落式?|自然段|[成整]段"],
    },
  },
};

const tables: Phrasebook = {
  hints: "表格|[列个]表",
  phrases: {
    "FORMAT.TABLES.HIGH": {
      manner: ["(?:用|以)表格(?=的?(?:形式|方式)|来?(?:回答|回复|对比|比较|呈现|展示|总结|说明))"],
      quality: ["(?:markdown ?)?表格"],
    },
  },
};

const markdown: Phrasebook = {
  hints: "markdown|标题|加粗|粗体|纯文[本字]|排版|格式",
  phrases: {
    "FORMAT.MARKDOWN.HIGH": {
      quality: ["markdown|小标题|标题(?=[和、分]|$|[。，])|加粗|粗体|(?<=任何|花哨的?)(?:排版|格式)"],
    },
    "FORMAT.MARKDOWN.LOW": { quality: ["纯文[本字]"] },
  },
};

const emoji: Phrasebook = {
  hints: "表情|emoji|颜文字",
  phrases: { "FORMAT.EMOJI.HIGH": { quality: ["表情(?:符号|包)?|emojis?|颜文字"] } },
};

export const PRESENTATION_PHRASEBOOKS = [formality, directness, lists, tables, markdown, emoji];
